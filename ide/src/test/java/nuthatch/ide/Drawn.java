package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.text.Text;
import nuthatch.ide.editor.Editor;

/** Reads what an editor has really drawn. It is for the JavaFX thread. */
final class Drawn {
    private Drawn() {}

    static List<Text> piecesOf(Node row) {
        return ((Parent) row.lookup(".paragraph-text"))
                .getChildrenUnmodifiable().stream()
                        .filter(Text.class::isInstance)
                        .map(Text.class::cast)
                        .toList();
    }

    static String textOf(Node row) {
        return piecesOf(row).stream().map(Text::getText).collect(Collectors.joining());
    }

    /** From the top down, the rows show one line after another, but for those that are folded, each with its own number. */
    static void assertTrueTo(Editor editor) {
        editor.area().layout();
        List<Node> rows = editor.area().lookupAll(".paragraph-box").stream()
                .filter(Node::isVisible)
                .sorted(Comparator.comparingDouble(Node::getLayoutY))
                .toList();
        int line = lineOf(rows.get(0));
        for (Node row : rows) {
            assertThat(lineOf(row)).isEqualTo(line);
            assertThat(textOf(row))
                    .isEqualTo(editor.document().line(line).content().replace('\r', '\u240D'));
            line = editor.linesWith(line).last() + 1;
        }
    }

    private static int lineOf(Node row) {
        return Integer.parseInt(((Text) row.lookup(".line-number")).getText().strip()) - 1;
    }
}
