package nuthatch.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import nuthatch.vm.syntax.Expression.Name;
import org.junit.jupiter.api.Test;

class NodeMapTest {
    private final NodeMap<Integer> map = new NodeMap<>();

    @Test
    void equalNodesAreKeptApartAsItGrows() {
        List<Name> names =
                IntStream.range(0, 300).mapToObj(index -> nameAt(index / 3)).toList();
        IntStream.range(0, names.size()).forEach(index -> map.put(names.get(index), index));

        assertThat(names.stream().map(map::get))
                .isEqualTo(IntStream.range(0, 300).boxed().toList());
        assertThat(map.get(nameAt(0))).isNull();
    }

    @Test
    void aLaterValueReplacesTheEarlier() {
        Name name = nameAt(0);
        map.put(name, 1);
        map.put(name, 2);

        assertThat(map.values()).containsExactly(2);
    }

    @Test
    void aComputationMayFillTheMapMeanwhile() {
        Name name = nameAt(0);
        map.computeIfAbsent(name, () -> {
            IntStream.range(0, 50).forEach(index -> map.put(nameAt(index), index));
            return -1;
        });

        assertThat(map.computeIfAbsent(name, () -> -2)).isEqualTo(-1);
        assertThat(map.values()).hasSize(51);
    }

    private static Name nameAt(int offset) {
        return new Name(new Span(offset, offset + 1, 1, offset, 1), "a");
    }
}
