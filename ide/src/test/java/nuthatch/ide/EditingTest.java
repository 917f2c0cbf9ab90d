package nuthatch.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.X;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import nuthatch.ide.breakpoints.Breakpoint;
import org.junit.jupiter.api.Test;

class EditingTest extends WindowFixture {
    @Test
    void typingIndentsHighlightsAndCanBeUndone() throws IOException {
        open("a.nut", "");

        type("if (vargv) {\nprint(\"hi\")\n}");

        expectText("if (vargv) {\n  print(\"hi\")\n}");
        expectShown("Ln 3, Col 2");
        eventually(() -> {
            assertThat(stylesAt(0, 0)).containsExactly("keyword");
            assertThat(stylesAt(0, 4)).isEmpty();
            assertThat(stylesAt(1, 2)).containsExactly("function");
            assertThat(stylesAt(1, 9)).containsExactly("string");
        });
        press(SHORTCUT, A);
        press(TAB);
        expectText("  if (vargv) {\n    print(\"hi\")\n  }");
        press(SHORTCUT, Z);
        expectText("if (vargv) {\n  print(\"hi\")\n}");
        click("Edit");
        click("Redo");
        expectText("  if (vargv) {\n    print(\"hi\")\n  }");
    }

    @Test
    void aKeyLeavesTheNodesOfOtherLinesAlone() throws IOException {
        open("a.nut", "print(1)\n".repeat(9));
        List<Node> others = get(() -> shown(".editor .text").stream()
                .filter(text ->
                        !text.getParent().getParent().equals(gutterRow(1).getParent()))
                .toList());
        Node gutter = get(() -> gutterRow(2));

        type("//");

        eventually(() -> assertThat(stylesAt(0, 4)).containsExactly("comment"));
        run(() -> {
            assertThat(shown(".editor .text")).containsAll(others);
            assertThat(gutterRow(2)).isSameAs(gutter);
        });
    }

    @Test
    void aCommentReachesLinesFarOutOfSight() throws IOException {
        open("a.nut", "let a = 1\n".repeat(5_000) + "let b = 1;".repeat(300) + "\n*/ let c = 1");

        type("/*");
        press(SHORTCUT, END);

        eventually(() -> {
            assertThat(stylesAt(4_999, 0)).containsExactly("comment");
            assertThat(stylesAt(5_000, 0)).containsExactly("comment");
            assertThat(stylesAt(5_001, 3)).containsExactly("keyword");
        });
    }

    @Test
    void aLoneCarriageReturnIsNoLineBreakAndSurvivesCutAndPaste() throws IOException {
        Path file = open("a.nut", "a\rb\r\r\nc\r\r\n");
        expectText("a\u240Db\nc\n");

        press(SHIFT, DOWN);
        press(SHORTCUT, X);
        press(DOWN);
        press(SHORTCUT, V);
        press(SHORTCUT, S);

        eventually(() -> assertThat(Files.readString(file)).isEqualTo("c\r\r\na\rb\r\r\n"));
    }

    @Test
    void aSyntaxErrorIsUnderlinedExplainedListedAndReached() throws IOException {
        open("a.nut", "print(1)\n".repeat(300) + "\n\r)");
        expectShown("1 problem");
        String message = get(() -> workbench.problems.all().get(0).message());
        String help = get(() -> workbench.problems.all().get(0).help().orElseThrow());

        click("1 problem");
        click("a.nut:302:2");
        expectShown("Ln 302, Col 2");
        eventually(() -> assertThat(shown(".problem-error")).hasSize(1));
        robot.moveTo(get(() -> shown(".problem-error").get(0)));
        eventually(() -> assertThat(texts(".hover-card")).containsExactly(message, help));

        press(DELETE);
        expectShown("No problems");
        eventually(() -> assertThat(shown(".problem-error")).isEmpty());
    }

    @Test
    void breakpointsAreSetByClickOrKeyAndMoveWithTheirLines() throws IOException {
        open("a.nut", "one()\ntwo()\nthree()\n");

        click(() -> gutterRow(3));
        press(F9);
        type("\n");

        eventually(() -> {
            assertThat(workbench.breakpoints.all()).extracting(Breakpoint::line).containsExactly(1, 3);
            assertThat(shown(".breakpoint"))
                    .extracting(Node::getParent)
                    .containsExactlyInAnyOrder(gutterRow(2), gutterRow(4));
        });
        click(() -> gutterRow(2));
        eventually(() -> assertThat(shown(".breakpoint-line")).hasSize(1));
        click("Breakpoints");
        click("a.nut:4");
        expectShown("Ln 4, Col 1");
    }

    @Test
    void randomKeysKeepTheViewAndTheDocumentAlike() throws IOException {
        String original = "if (a) {\r\n\tb(\"😀é\") // x\ry\r\r\n\n}";
        open("a.nut", original);
        List<KeyCode> keys = List.of(
                KeyCode.LEFT,
                KeyCode.RIGHT,
                KeyCode.UP,
                DOWN,
                KeyCode.HOME,
                END,
                KeyCode.PAGE_UP,
                KeyCode.PAGE_DOWN,
                KeyCode.BACK_SPACE,
                DELETE,
                KeyCode.ENTER,
                TAB,
                KeyCode.INSERT,
                A,
                X,
                V,
                Z,
                F9);
        List<String> characters = List.of("a", " ", "{", "}", "\"", "/", "*", "😀");
        var random = new Random(1);
        run(() -> Clipboard.getSystemClipboard().clear());

        for (int step = 0; step < 1_500; step++) {
            KeyCode key = keys.get(random.nextInt(keys.size()));
            boolean shortcut = key != TAB && random.nextInt(3) == 0;
            boolean shift = key != F9 && random.nextInt(4) == 0;
            KeyEvent event = random.nextInt(3) == 0
                    ? new KeyEvent(
                            KeyEvent.KEY_TYPED,
                            characters.get(random.nextInt(characters.size())),
                            "",
                            KeyCode.UNDEFINED,
                            false,
                            false,
                            false,
                            false)
                    : new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, shortcut, false, false);
            run(() -> {
                editor().area().fireEvent(event);
                String text = editor().document().text().toString();
                Drawn.assertTrueTo(editor());
                assertThat(UTF_8.newEncoder().canEncode(text))
                        .as("whole characters after %s", event)
                        .isTrue();
            });
        }

        run(() -> IntStream.range(0, 1_500).forEach(step -> editor().area().undo()));
        assertThat(get(() -> editor().document().text().toString())).isEqualTo(original);
    }

    private List<String> stylesAt(int line, int column) {
        int end = 0;
        for (Text piece : Drawn.piecesOf(gutterRow(line + 1).getParent())) {
            end += piece.getText().length();
            if (column < end) {
                return piece.getStyleClass().stream()
                        .filter(name -> !name.equals("text"))
                        .toList();
            }
        }
        throw new AssertionError("Line " + line + " is drawn too short");
    }
}
