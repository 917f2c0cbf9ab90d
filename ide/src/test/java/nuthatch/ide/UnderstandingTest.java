package nuthatch.ide;

import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F12;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.F8;
import static javafx.scene.input.KeyCode.I;
import static javafx.scene.input.KeyCode.PERIOD;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UnderstandingTest extends WindowFixture {
    private static final String LIBRARY =
            "// Says hello.\nfunction greet(name, times = 1) { return [name, times] }\nreturn { greet, grumble = 1 }";
    private static final String MAIN = "let { greet } = require(\"lib.nut\")\n/* é😀 */ greet(1)";

    @BeforeEach
    void writeLibrary() throws IOException {
        Files.writeString(folder.resolve("lib.nut"), LIBRARY);
    }

    @Test
    void completesAPathAnExportAndThenShowsItsParameters() throws IOException {
        open("main.nut", "");

        type("require(\"li");
        expectSuggestions("lib.nut");
        press(TAB);
        type("\").gr");
        expectSuggestions("greet", "grumble");
        expectShown("Says hello.");
        press(DOWN);
        press(DOWN);
        press(ENTER);
        type("(1, ");
        expectText("require(\"lib.nut\").greet(1, )");
        eventually(() -> assertThat(shown(".declaration .current"))
                .singleElement()
                .hasFieldOrPropertyWithValue("text", "times = 1"));

        press(ESCAPE);
        eventually(() -> assertThat(shown(".callout")).isEmpty());
        press(CONTROL, SPACE);
        type("__f");
        click("__filename__");
        expectText("require(\"lib.nut\").greet(1, __filename__)");
    }

    @Test
    void enterAfterAWholeWordBeginsALine() throws IOException {
        open("main.nut", "");

        type("print");
        expectSuggestions("print");
        press(ENTER);

        expectText("print\n");
    }

    @Test
    void explainsANameAndFindsItsUsagesAndItsDefinition() throws IOException {
        open("main.nut", MAIN);
        moveTo(1, 11);

        press(SHORTCUT, I);
        expectShown("function greet(name, times = 1)");
        press(F12);
        expectCaret("lib.nut", 1, 9);

        press(SHIFT, F12);
        expectShown("greet: 4 places in 2 files");
        click("/* é😀 */ greet(1)");
        expectCaret("main.nut", 1, 10);

        Point2D name = get(() -> {
            int offset = editor().offset(new Position(1, 11));
            Bounds bounds = editor().area()
                    .getCharacterBoundsOnScreen(offset, offset + 1)
                    .orElseThrow();
            return new Point2D(bounds.getCenterX(), bounds.getCenterY());
        });
        robot.moveTo(name);
        expectShown("Says hello.");
        robot.press(CONTROL).clickOn(name).release(CONTROL);
        expectCaret("lib.nut", 1, 9);
    }

    @Test
    void goesToSymbolsByNameAndFromTheOutline() throws IOException {
        open("main.nut", "const LIMIT = 1\nlocal count = 0\nfunction tick() { count += LIMIT }");
        eventually(() -> assertThat(texts("#outline")).contains("LIMIT", "count", "tick"));
        eventually(() -> assertThat(shown(".editor .free-variable"))
                .singleElement()
                .hasFieldOrPropertyWithValue("text", "count"));

        click(() -> shown("#outline .icon-function").get(0));
        expectCaret("main.nut", 2, 9);
        press(SHORTCUT, F12);
        type("cou\n");
        expectCaret("main.nut", 1, 6);
        press(SHORTCUT, T);
        type("greet\n");
        expectCaret("lib.nut", 1, 9);
    }

    @Test
    void renamesAcrossFilesAfterAPreviewAndUndoesAsOne() throws IOException {
        open("main.nut", MAIN);
        moveTo(0, 18);
        press(F2);
        expectShown("`require` is built in.");
        press(ESCAPE);

        moveTo(1, 11);
        press(F2);
        type("wave");
        expectShown("function wave(name, times = 1) { return [name, times] }");
        press(ENTER);
        expectText(MAIN.replace("greet", "wave"));
        assertThat(get(this::library)).isEqualTo(LIBRARY.replace("greet", "wave"));

        press(SHORTCUT, Z);
        expectText(MAIN);
        assertThat(get(this::library)).isEqualTo(LIBRARY);
    }

    @Test
    void aSlowRenameShowsItsProgressAndCanBeCancelled() throws IOException {
        open("main.nut", MAIN);
        moveTo(1, 11);
        press(F2);
        type("wave");
        expectShown("function wave(name, times = 1) { return [name, times] }");
        var slowDisk = new CompletableFuture<Boolean>();
        run(() -> Tasks.forget(workbench.workspace.inTurn(() -> slowDisk)));

        press(ENTER);
        expectShown("Renaming greet to wave");
        click("Cancel");
        eventually(() -> assertThat(shown(".notice")).isEmpty());
        var over = new AtomicBoolean();
        run(() -> {
            workbench.workspace.whenIdle(() -> over.set(true));
            slowDisk.complete(true);
        });

        eventually(() -> assertThat(over).isTrue());
        assertThat(get(() -> workbench.workspace.documents().size())).isOne();
        expectText(MAIN);
    }

    @Test
    void explainsAWarningAndFixesIt() throws IOException {
        open("main.nut", "from \"math\" import sin, cos\nprint(cos(1))");
        expectShown("1 problem");

        press(F8);
        expectShown("nothing reads it; take it out of the import");
        press(SHORTCUT, PERIOD);
        click("Remove the unused import `sin`");

        expectText("from \"math\" import cos\nprint(cos(1))");
        expectShown("No problems");
    }

    @Test
    void fixesAMisspeltNameAMissingImportAndAMissingNativeModule() throws IOException {
        open("main.nut", "let { now } = require(\"game.time\")\nprnt(now())\ngreet(1)");
        expectShown("3 problems");

        fix(1, "Change `prnt` to `print`");
        expectShown("2 problems");
        fix(2, "Import `greet` from \"lib.nut\"");
        expectShown("1 problem");
        fix(0, "Create a stub for \"game.time\", and add its folder to .sqconfig");

        expectText("""
                // Stands in for the game's module "game.time".
                // Inferred from how the scripts use it: edit it as you like.

                return {
                  now = @(...) null
                }
                """);
        expectShown("No problems");
        eventually(() -> assertThat(texts("#files")).contains("game.time"));
    }

    private void fix(int line, String title) {
        moveTo(line, 0);
        press(SHORTCUT, PERIOD);
        click(title);
    }

    private String library() {
        return workbench
                .workspace
                .find(new Origin.OnDisk(folder.resolve("lib.nut")))
                .orElseThrow()
                .text()
                .toString();
    }

    private void moveTo(int line, int column) {
        run(() -> editor().select(Selection.at(new Position(line, column))));
    }

    private void expectSuggestions(String... first) {
        eventually(() -> assertThat(texts(".suggested")).contains(first));
    }

    private void expectCaret(String file, int line, int column) {
        eventually(() -> {
            assertThat(editor().document().origin().name()).isEqualTo(file);
            assertThat(editor().selection().caret()).isEqualTo(new Position(line, column));
            assertThat(editor().area().isFocused()).isTrue();
        });
    }
}
