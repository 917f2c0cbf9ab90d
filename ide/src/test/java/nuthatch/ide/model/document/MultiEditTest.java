package nuthatch.ide.model.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class MultiEditTest {
    @Test
    void selectionsThatOverlapAreJoinedAndOthersKeepTheirOrder() {
        assertThat(Selection.merged(List.of(range(8, 9), range(0, 3), range(5, 2), range(9, 9), range(5, 7))))
                .containsExactly(range(5, 0), range(8, 9), range(5, 7));
    }

    @Test
    void whatIsInsertedBetweenTwoRangesJoinsNeither() {
        Picture picture = Picture.of("^a|^b|");
        Document document = picture.document();

        List<Selection> after = new MultiEdit(document, picture.selections()).atEach(each -> {
            Position start = document.replace(each.start(), each.start(), "-");
            return new Selection(start, new Position(0, start.column() + 1));
        });

        assertThat(picture.with(after)).isEqualTo("-^a|-^b|");
    }

    @Test
    void aWordTypedAtSeveralCaretsIsOneStepThatBringsThemBack() {
        Picture picture = Picture.of("a|b|¶|");
        Document document = picture.document();
        List<Selection> now = picture.selections();
        for (String key : List.of("x", "y", " ", "z")) {
            now = type(document, now, key);
        }
        type(document, now.subList(0, 1), "!");

        assertThat(document.undo()).isEmpty();
        assertThat(picture.with(document.undo())).isEqualTo("axy|bxy|¶xy|");
        assertThat(picture.with(document.undo())).isEqualTo("a|b|¶|");
        assertThat(document.isModified()).isFalse();
        assertThat(picture.with(document.redo())).isEqualTo("axy|bxy|¶xy|");
    }

    @Test
    void anyReplacementsAgreeWithThoseInAPlainStringAndUndoAsOne() {
        var random = new Random(1);
        for (int round = 0; round < 500; round++) {
            String before = IntStream.range(0, 8)
                    .mapToObj(
                            piece -> List.of("a", "¶", "b^c|d", "^e¶f|", "^g|").get(random.nextInt(5)))
                    .collect(Collectors.joining("", "^h|", "^i|"));
            String text = List.of("x", "¶", "x¶¶yz").get(random.nextInt(3));
            Picture picture = Picture.of(before);
            var shuffled = new ArrayList<>(picture.selections());
            Collections.shuffle(shuffled, random);

            List<Selection> after = type(picture.document(), shuffled, text.replace('¶', '\n'));

            assertThat(picture.with(after)).isEqualTo(before.replaceAll("\\^[^|]*", text));
            assertThat(Selection.inTextOrder(after)).isEqualTo(Selection.inTextOrder(shuffled));
            assertThat(picture.with(picture.document().undo())).isEqualTo(before);
        }
    }

    private static List<Selection> type(Document document, List<Selection> selections, String text) {
        return new MultiEdit(document, selections)
                .atEach(each -> Selection.at(document.replace(each.start(), each.end(), text)));
    }

    private static Selection range(int anchor, int caret) {
        return new Selection(new Position(0, anchor), new Position(0, caret));
    }
}
