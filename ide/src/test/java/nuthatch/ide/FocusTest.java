package nuthatch.ide;

import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.W;
import static javafx.scene.input.KeyCode.Y;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.scene.Node;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.KeyCode;
import javafx.util.Subscription;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.ide.model.workspace.Workspace;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** Keys go where the user has sent the keyboard, and do only what they are meant to. */
class FocusTest extends DebugWindowFixture {
    private static final String COUNTING = "local a = 1\na = 2\na = 3\nprint(a)\n";

    @Test
    void ofTheStoredTabsOnlyTheOneInFrontEverHasTheKeyboard() throws IOException {
        open("a.nut", "f({\n  one\n})\nlast");
        press(SHORTCUT, KeyCode.END);
        click(() -> gutterRow(1).lookup(".foldable"));
        Path front = open("b.nut", "");
        open("c.nut", "");
        open("b.nut", "");
        stop();

        assertThat(startAndListFronts(List.of())).containsExactly("b.nut");
        type("123");
        expectText("123");
        assertThat(get(this::modified)).containsExactly("b.nut");

        stop();
        assertThat(startAndListFronts(List.of())).containsExactly("b.nut");
        press(SHORTCUT, SHIFT, TAB);
        expectText("f({\n})\nlast");
        expectShown("Ln 4, Col 5");
        assertThat(front).isEmptyFile();
    }

    @Test
    void aTabGetsItsEditorOnlyWhenItFirstComesToTheFront() {
        var withEditor = new ArrayList<String>();
        run(() -> {
            var workspace = new Workspace(new ManualTasks(), picker, picker);
            new EditorTabs(workspace, List.of(editor -> {
                withEditor.add(editor.document().origin().name());
                return Subscription.EMPTY;
            }));
            workspace.createBehind("a", "");
            Document second = workspace.createBehind("b", "");
            workspace.createBehind("c", "");
            workspace.bringToFront(second);
        });

        assertThat(withEditor).containsExactly("b.nut");
    }

    @Test
    void ofSeveralFilesOnlyTheLastHasTheKeyboard() throws IOException {
        stop();
        List<Path> files =
                List.of(Files.createFile(folder.resolve("a.nut")), Files.createFile(folder.resolve("b.nut")));

        assertThat(startAndListFronts(files)).containsExactly("b.nut");
    }

    @Test
    void aFileThatOpensLateLeavesTheKeyboardInThePalette() throws IOException {
        open("a.nut", "");
        Path late = Files.createFile(folder.resolve("late.nut"));
        run(() -> {
            workbench.workspace.open(late);
            action("Command Palette…").run();
        });
        eventually(() -> assertThat(editor().document().origin().name()).isEqualTo("late.nut"));

        type("zoom");

        expectShown("zoom");
        assertThat(get(this::modified)).isEmpty();
    }

    @Test
    void aSecondWAsksAgain() throws IOException {
        debugTo(COUNTING, 4);
        clickRow("#variables", "a = 3");

        press(W);
        expectPauseAt(3);
        expectRows("#variables", "a = 3");
        press(W);

        expectPauseAt(2);
        assertThat(get(this::modified)).isEmpty();
    }

    @Test
    void deleteAfterAClickOnABreakpointRemovesThatAndNoText() throws IOException {
        open("a.nut", COUNTING);
        click(() -> gutterRow(3));
        press(SHORTCUT, KeyCode.HOME);
        command("Breakpoints");
        click("a.nut:3");
        expectShown("Ln 3, Col 1");

        press(DELETE);

        eventually(() -> assertThat(workbench.breakpoints.all()).isEmpty());
        expectText(COUNTING);
    }

    @Test
    void theTreeKeepsTheKeyboardWhenTheFileInFrontGoes() throws IOException {
        open("a.nut", "one");
        open("b.nut", "two");
        command("Files");
        eventually(() -> assertThat(shown("#files")).anyMatch(Node::isFocused));

        command("Close Tab");

        expectText("one");
        assertThat(get(() -> shown("#files").get(0).isFocused())).isTrue();
    }

    @Test
    void aQuestionThatIsCancelledGivesTheKeyboardBack() throws IOException {
        open("a.nut", "");
        type("1");
        command("Files");
        eventually(() -> assertThat(shown("#files")).anyMatch(Node::isFocused));

        command("Close Tab");
        click("Cancel");

        eventually(() -> assertThat(shown("#files")).anyMatch(Node::isFocused));
    }

    @Test
    void nothingIsTypedBehindAMenu() throws IOException {
        open("a.nut", "one");
        press(KeyCode.END);
        click("Edit");
        expectShown("Select All");

        press(W);
        press(BACK_SPACE);
        press(BACK_SPACE);
        press(ESCAPE);

        expectText("one");
    }

    @Test
    void keysWhileTheLabLoadsDoNotReachTheScript() throws IOException {
        open("a.nut", "");

        run(() -> {
            action("Stack Lab").run();
            new Hands(this, new Random(0), note -> {}).type("sq");
        });

        eventually(() -> assertThat(shown("#lab-host .editor")).anyMatch(Node::isFocused));
        assertThat(get(this::modified)).isEmpty();
    }

    @Test
    void typingNarrowsTheLabsListOfLessons() {
        press(SHORTCUT, SHIFT, L);
        eventually(() -> assertThat(shown("#lab-host .editor")).anyMatch(Node::isFocused));
        var code = (CodeArea) get(() -> shown("#lab-host .editor").get(0));
        String before = get(() -> code.getText());

        press(SHORTCUT, P);
        type("new prog\n");

        expectShown("host.cpp");
        assertThat(get(() -> code.getText())).isEqualTo(before);
    }

    @Test
    void enterTakesOnlyASuggestionThatWasChosen() throws IOException {
        open("a.nut", "");
        type("function f(item) {\nlet a = item.id");
        eventually(() -> assertThat(texts(".completion .list-cell:selected")).contains("indexof", "Tab"));
        press(ENTER);
        expectText("function f(item) {\n  let a = item.id\n  \n}");

        type("ite");
        eventually(() -> assertThat(texts(".completion .list-cell:selected")).contains("item"));
        press(DOWN);
        press(KeyCode.UP);
        press(ENTER);
        expectText("function f(item) {\n  let a = item.id\n  item\n}");
    }

    @Test
    void aCompositionIsShownButOnlyItsResultIsAnEdit() throws IOException {
        open("a.nut", "// ");
        press(KeyCode.END);
        for (String stage : List.of("n", "ni", "ni h", "ni hao")) {
            compose(stage, "");
        }
        expectShown("ni hao");
        assertThat(get(this::modified)).isEmpty();
        compose("", "你好");
        expectText("// 你好");

        press(SHORTCUT, Z);
        expectText("// ");
        assertThat(get(() -> editor().document().canUndoProperty().getValue())).isFalse();

        compose("x", "");
        compose("", "");
        press(SHORTCUT, Y);
        expectText("// 你好");
        assertThat(get(() -> shown(".composition"))).isEmpty();
    }

    private void compose(String composed, String committed) {
        List<InputMethodTextRun> runs = composed.isEmpty()
                ? List.of()
                : List.of(new InputMethodTextRun(composed, InputMethodHighlight.UNSELECTED_RAW));
        run(() -> editor().area()
                .fireEvent(new InputMethodEvent(
                        InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, runs, committed, composed.length())));
    }

    /** The names of the tabs that come to the front during a start. */
    private List<String> startAndListFronts(List<Path> paths) {
        var names = new ArrayList<String>();
        start(
                paths,
                () -> workbench
                        .workspace
                        .activeProperty()
                        .subscribe((before, now) -> names.add(now.origin().name())));
        eventually(() -> assertThat(editor().area().isFocused()).isTrue());
        return get(() -> List.copyOf(names));
    }

    private List<String> modified() {
        return workbench.workspace.documents().stream()
                .filter(Document::isModified)
                .map(document -> document.origin().name())
                .toList();
    }
}
