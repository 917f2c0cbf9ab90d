package nuthatch.debugger.lab.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PersistentStackTest {
    @Test
    void everyVersionKeepsItsElements() {
        Random random = new Random(1);
        List<PersistentStack<Integer>> versions = new ArrayList<>(List.of(PersistentStack.<Integer>empty()));
        List<List<Integer>> expected = new ArrayList<>(List.of(List.<Integer>of()));
        for (int round = 0; round < 300; round++) {
            PersistentStack<Integer> latest = versions.get(round);
            int kept = Math.max(0, latest.size() - random.nextInt(4));
            List<Integer> others = random.ints(random.nextInt(6), 0, 2).boxed().toList();
            versions.add(latest.replaceAbove(kept, others));
            expected.add(Stream.concat(expected.get(round).stream().limit(kept), others.stream())
                    .toList());
        }
        assertThat(versions).isEqualTo(expected);
    }
}
