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
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Position;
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
    void aKeyRestylesOnlyTheLinesThatItChanges() throws IOException {
        open("a.nut", "print(1)\n\n\nprint(\"b\") // c\n\n// d\n".repeat(4));
        var touched = new HashSet<Integer>();
        run(() -> editor().area()
                .richChanges()
                .subscribe(change ->
                        touched.add(editor().position(change.getPosition()).line())));

        type("//");

        eventually(() -> assertThat(stylesAt(0, 4)).containsExactly("comment"));
        assertThat(get(() -> Set.copyOf(touched))).containsExactly(0);
    }

    @Test
    void aCommentReachesLinesFarOutOfSightAndALongLineStaysPlain() throws IOException {
        open("a.nut", "let a = 1\n".repeat(5_000) + "let b = 1;".repeat(300) + "\n*/ let c = 1");

        type("/*");
        press(SHORTCUT, END);

        eventually(() -> {
            assertThat(stylesAt(4_999, 0)).containsExactly("comment");
            assertThat(stylesAt(5_000, 0)).isEmpty();
            assertThat(stylesAt(5_001, 3)).containsExactly("keyword");
        });
    }

    @Test
    void aVeryLongLineIsShownAroundTheCaretAndEditedWhole() throws IOException {
        String digits = "0123456789".repeat(100_000);
        Path file = open("a.txt", "first" + digits + "last\nnext");
        eventually(() -> assertThat(editor().area().getText())
                .startsWith("first0")
                .endsWith("…\nnext")
                .hasSizeLessThan(5_000));

        press(END);
        eventually(() -> assertThat(editor().area().getText()).startsWith("…").endsWith("9last\nnext"));
        press(KeyCode.BACK_SPACE);
        run(() -> editor().select(Selection.at(new Position(0, 500_005))));
        type("a\nb");
        press(SHORTCUT, S);

        String half = digits.substring(0, 500_000);
        eventually(() -> assertThat(Files.readString(file).replace(half, "#")).isEqualTo("first#a\nb#las\nnext"));
    }

    @Test
    void randomEditsOfVeryLongLinesKeepTheCaretOnItsText() throws IOException {
        open("a.txt", ("é😀 " + "abc ".repeat(1_400)).repeat(5) + "\nshort");
        var random = new Random(3);
        run(() -> IntStream.range(0, 300).forEach(step -> {
            Document document = editor().document();
            int line = random.nextInt(document.lineCount());
            Position place = document.clamp(new Position(
                    line, 4 * random.nextInt(document.endOf(line).column() / 4 + 2)));
            editor().select(Selection.at(place));
            assertThat(editor().selection().caret()).isEqualTo(place);
            String before = document.text().toString();
            String put = List.of("wxyz", "\n", "long".repeat(3_000)).get(random.nextInt(3));
            int at = document.text(Position.START, place).toString().length();
            editor().area().replaceSelection(put);
            assertThat(document.text().toString().equals(before.substring(0, at) + put + before.substring(at)))
                    .isTrue();
            assertThat(editor().area().getParagraphs())
                    .hasSize(document.lineCount())
                    .allMatch(row -> row.length() <= 20_000);
            if (random.nextBoolean()) {
                document.undo();
            }
        }));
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
        // A quick pointer leaves the editor without a move inside it.
        run(() -> editor().area()
                .fireEvent(new MouseEvent(
                        MouseEvent.MOUSE_EXITED,
                        0,
                        0,
                        0,
                        0,
                        MouseButton.NONE,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        null)));
        assertThat(get(() -> shown(".hover-card"))).isEmpty();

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
                String text = editor().document().text().lines().stream()
                        .map(Line::content)
                        .collect(Collectors.joining("\n"));
                assertThat(editor().area().getText()).isEqualTo(text.replace('\r', '\u240D'));
                assertThat(UTF_8.newEncoder().canEncode(text))
                        .as("whole characters after %s", event)
                        .isTrue();
            });
        }

        run(() -> IntStream.range(0, 1_500).forEach(step -> editor().area().undo()));
        assertThat(get(() -> editor().document().text().toString())).isEqualTo(original);
    }

    private Collection<String> stylesAt(int line, int column) {
        return editor().area().getStyleOfChar(line, column);
    }

    @Test
    void aScrollBarShowsOnlyWhereThereIsMore() throws IOException {
        open("a.nut", "a\n".repeat(200));

        eventually(() -> assertThat(shown(".editor-tabs .scroll-bar"))
                .filteredOn(bar -> bar.getOpacity() > 0)
                .extracting(bar -> ((ScrollBar) bar).getOrientation())
                .containsExactly(Orientation.VERTICAL));
    }
}
