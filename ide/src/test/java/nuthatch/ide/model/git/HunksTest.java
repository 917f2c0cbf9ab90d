package nuthatch.ide.model.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;

class HunksTest {
    @Test
    void linesAreAddedChangedOrDeleted() {
        assertThat(Hunks.between(List.of("x", "a", "b", "c", "d"), List.of("a", "B", "c", "new", "d")))
                .containsExactly(new Hunk(0, 0, List.of("x")), new Hunk(1, 2, List.of("b")), new Hunk(3, 4, List.of()));
    }

    @Test
    void revertingHunksInAnyOrderGivesTheOldTextAndUndoTakesOneBack() {
        var random = new Random(1);
        for (int round = 0; round < 500; round++) {
            List<String> old = anyLines(random);
            var document = new Document(new Origin.Untitled("a"), Text.of(String.join("\r\n", anyLines(random))));
            for (int left = 40; left > 0 && !hunks(old, document).isEmpty(); left--) {
                List<Hunk> hunks = hunks(old, document);
                Text before = document.text();
                hunks.get(random.nextInt(hunks.size())).revertIn(document);
                document.undo();
                assertThat(document.text()).isEqualTo(before);
                document.redo();
            }
            assertThat(document.text().withLineFeeds()).isEqualTo(String.join("\n", old));
        }
    }

    @Test
    void aRewrittenFileIsComparedExactlyAndAShuffledOneIsOneHunk() {
        List<String> old =
                IntStream.range(0, 20_000).mapToObj(Integer::toString).toList();
        assertThat(Hunks.between(
                        old,
                        old.stream()
                                .map(line -> line.endsWith("0") ? line : line + " ")
                                .toList()))
                .hasSize(2_000);

        var shuffled = new ArrayList<>(old);
        Collections.shuffle(shuffled.subList(1, 19_999), new Random(1));
        assertThat(Hunks.between(old, shuffled)).containsExactly(new Hunk(1, 19_999, old.subList(1, 19_999)));
    }

    private static List<Hunk> hunks(List<String> old, Document document) {
        return Hunks.between(old, List.of(document.text().withLineFeeds().split("\n", -1)));
    }

    private static List<String> anyLines(Random random) {
        return random.ints(1 + random.nextInt(9), 0, 6).mapToObj("x"::repeat).toList();
    }
}
