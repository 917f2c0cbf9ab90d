package nuthatch.ide;

import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.PAGE_UP;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.W;
import static nuthatch.ide.SmallProject.SCRIPTS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import nuthatch.ide.debugging.session.DebugModel.State;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.vm.analysis.text.Position;

/** What a restless user does to a small project. */
final class Gestures {
    private static final List<String> NAMES = SCRIPTS.keySet().stream().sorted().toList();
    private static final List<String> LINES =
            List.of("println(\"more\")", "local extra = [1, { a = 2 }]", "// мир 🐦", "", "throw \"planted\"");
    private static final List<String> SCRAPS = List.of("x", "(", "{", "\"", "/*", ".", "table.", "cou", " ", "\n", "7");
    private static final List<String> EXPRESSIONS = List.of(
            "count",
            "count += 1",
            "table",
            "table.name = 5",
            "table.clear()",
            "next()",
            "worker.wakeup()",
            "account.withdraw(1)",
            "round % 3 == 0",
            "let fresh = [1]",
            "println(this)",
            "withdraw",
            "dive",
            "2",
            "%2",
            "{amount}",
            "1 +",
            "");
    private static final List<String> LISTS =
            List.of("#variables", "#variables", "#call-stack", "#vm-stack", "#bytecode", "#breakpoints");
    private static final List<String> NEW_NAMES = List.of("main", "parts", "other", "deep/moved");

    private final EnduranceFixture window;
    private final Hands hands;
    private final EditWatch watch;
    /** Each is here as often as it is likely. */
    private final List<Runnable> gestures = new ArrayList<>();

    Gestures(EnduranceFixture window, Hands hands, EditWatch watch) {
        this.window = window;
        this.watch = watch;
        this.hands = hands;
        addEditing();
        addRunning();
        addLooking();
        addArranging();
        addRenaming();
    }

    /** Makes one gesture. It does not return while a question that it has raised is open. */
    void makeOne() {
        if (answerQuestion() || chooseFromMenu() || goOnInList() || fillInPlace()) {
            return;
        }
        watch.labEditor()
                .ifPresentOrElse(
                        new LabGestures(hands, watch)::makeOne,
                        () -> hands.anyOf(gestures).run());
    }

    private void addEditing() {
        add(3, () -> inEditor(editor -> hands.type(hands.anyOf(LINES) + "\n")));
        add(2, () -> inEditor(editor -> hands.type(hands.anyOf(SCRAPS))));
        add(2, () -> inEditor(editor -> hands.press(BACK_SPACE, DELETE)));
        add(2, () -> inEditor(editor -> hands.command("Delete Lines", "Duplicate Lines", "Move Lines Up", "Fold")));
        add(3, () -> command(window.action(hands.anyOf(List.of("Undo", "Undo", "Redo")))));
        add(2, () -> inEditor(this::restore));
        add(3, () -> hands.command("Save", "Save", "Save All"));
        add(1, () -> write(hands.anyOf(NAMES)));
        add(1, () -> hands.drag(".editor .paragraph-text", ".editor .paragraph-text"));
    }

    private void addRunning() {
        add(4, () -> inEditor(editor -> hands.command("Toggle Breakpoint")));
        add(2, () -> hands.click(".line-number"));
        add(2, () -> inEditor(editor -> hands.command("Edit Breakpoint…", "Enable or Disable Breakpoint")));
        add(1, () -> hands.command("Add Function Breakpoint…", "Remove All Breakpoints", "Stop at Caught Throws"));
        add(7, () -> advance("Continue"));
        add(18, () -> advance("Step Over", "Step Into", "Step Into", "Step Out"));
        add(3, () -> advance("Step Instruction", "Step Over Instruction"));
        add(2, () -> inEditor(editor -> hands.command("Run to Cursor")));
        add(
                12,
                () -> hands.command(
                        "Step Back", "Step Back", "Step Back Out", "Step Back One Instruction", "Reverse Continue"));
        add(2, () -> hands.command("Return to the Present"));
        add(2, () -> hands.click("#timeline " + hands.anyOf(List.of(".time-mark", ".track", ".button"))));
        add(1, () -> hands.drag("#timeline .thumb", "#timeline .track"));
        add(1, () -> inPane("#timeline .slider", () -> hands.press(LEFT, RIGHT, HOME, END)));
        add(2, () -> hands.command("Restart"));
        add(2, () -> hands.command("Stop"));
        add(3, this::measure);
    }

    private void addLooking() {
        add(8, () -> hands.click(hands.anyOf(LISTS) + " .list-cell:filled"));
        add(6, () -> inRow(hands.anyOf(LISTS), list -> hands.press(ENTER, RIGHT, LEFT, SPACE, DELETE, F2, W)));
        add(6, () -> inRow("#variables", this::askWhoSet));
        add(3, () -> inRow("#variables", list -> hands.askForMenu("#variables")));
        add(4, () -> inPane("#prompt .text-area", () -> hands.type(hands.anyOf(EXPRESSIONS) + "\n")));
        add(1, () -> hands.command("Add Watch…"));
        add(2, () -> hands.click("#console .text"));
        add(2, () -> hands.pointAt(".editor .paragraph-text .text"));
        add(2, () -> hands.click(hands.anyOf(List.of(".slot-button", ".flame", ".table-cell", ".dock-title"))));
        add(2, () -> hands.scroll(hands.anyOf(List.of(".editor", "#console", "#variables", "#diagram"))));
        add(2, () -> hands.press(UP, DOWN, PAGE_UP, PAGE_DOWN, HOME, END, ESCAPE));
    }

    private void addArranging() {
        add(4, () -> open(hands.anyOf(NAMES)));
        add(3, () -> hands.command("Close Tab", "Close Tab", "Close Other Tabs"));
        add(1, () -> hands.command("Diagram", "Bytecode"));
        add(1, () -> hands.command("Zoom In", "Zoom Out", "Reset Zoom", "Dark Theme", "Light Theme"));
        add(4, () -> command(anyCommand()));
        add(3, () -> pick("Command Palette…", anyCommand().title()));
        add(1, () -> pick("Go to File…", hands.anyOf(NAMES)));
        add(1, () -> hands.command("Stack Lab"));
    }

    private void addRenaming() {
        add(1, () -> inEditor(editor -> pick("Rename Symbol…", hands.anyOf(List.of("renamed", "count", "1")))));
        add(2, () -> inTree(() -> pick("Rename File or Folder…", hands.anyOf(NEW_NAMES) + ".nut")));
        add(1, () -> inTree(() -> hands.press(DELETE)));
    }

    private Action anyCommand() {
        return hands.anyOf(window.workbench.actions.all().stream()
                .filter(action -> !action.title().equals("Quit"))
                .toList());
    }

    private void command(Action action) {
        if (Stream.of(MainMenu.EDIT, MainMenu.LINES)
                .anyMatch(mainMenu -> window.workbench.actions.in(mainMenu).contains(action))) {
            watch.aimAtFront();
        }
        hands.command(action.title());
    }

    /** Opens the box with a command, and types into it. Enter often comes before the rows do. */
    private void pick(String command, String text) {
        if (window.action(command).isEnabled()) {
            hands.command(command);
            watch.aimAtNothing();
            hands.type(text);
            // The row that Enter chooses may be a command that edits.
            watch.aimAtFront();
            hands.press(ENTER, ENTER, ENTER, ESCAPE);
        }
    }

    private void askWhoSet(ListView<?> list) {
        watch.sentKeyboardTo(list);
        hands.press(W);
    }

    /** Without looking where the keyboard is, since nothing that the user has done has moved it. */
    private boolean goOnInList() {
        if (!watch.isWorkingInList() || hands.oneIn(6)) {
            watch.leaveList();
            return false;
        }
        if (hands.oneIn(3)) {
            hands.command("Step Over", "Step Back", "Close Tab");
        } else {
            hands.press(W);
            hands.type("w");
        }
        return true;
    }

    private void inTree(Runnable gesture) {
        if (hands.focus("#files") && hands.find("#files").orElseThrow() instanceof TreeView<?> tree) {
            tree.getSelectionModel().select(hands.below(tree.getExpandedItemCount()));
            hands.note("select " + tree.getSelectionModel().getSelectedItem());
            gesture.run();
        }
    }

    private void add(int likelihood, Runnable gesture) {
        gestures.addAll(Collections.nCopies(likelihood, gesture));
    }

    /** Takes a step, or else does what leads to a pause. */
    private void advance(String... steps) {
        switch (window.state()) {
            case PAUSED -> hands.command(steps);
            case DEBUGGING -> hands.command("Pause");
            case RUNNING -> hands.command("Stop");
            case IDLE -> start("Debug", "Step Into");
        }
    }

    private void measure() {
        if (window.state() == State.IDLE) {
            start("Run with Profiler", "Run with Coverage", "Run Without Debugging");
        } else {
            hands.command("Profile", "Coverage", "Console", "Breakpoints");
        }
    }

    /** Few scripts would get past the compiler if nothing mended them. */
    private void start(String... ways) {
        if (window.workbench.workspace.active().isEmpty() || hands.oneIn(4)) {
            open(hands.anyOf(NAMES));
        } else if (!hands.oneIn(4)) {
            inEditor(this::restore);
        }
        hands.command(ways);
    }

    private void restore(Editor editor) {
        hands.note("paste the whole script");
        String name = editor.document().origin().name();
        editor.area().selectAll();
        editor.area().replaceSelection(SCRIPTS.getOrDefault(name, SCRIPTS.get("main.nut")));
    }

    /** One that has been deleted or renamed is mostly written anew. */
    private void open(String name) {
        if (Files.notExists(window.folder.resolve(name)) && !hands.oneIn(4)) {
            write(name);
        }
        hands.note("open " + name);
        window.workbench.workspace.open(window.folder.resolve(name));
    }

    private void write(String name) {
        String text = "\n".repeat(hands.below(3)) + SCRIPTS.get(name);
        watch.expect(text);
        Path file = window.folder.resolve(name);
        hands.note("another program writes " + name);
        try {
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** With the caret at the start or the end of some line. */
    private void inEditor(Consumer<Editor> gesture) {
        window.workbench.tabs.activeEditor().ifPresent(editor -> {
            int line = hands.below(editor.document().lineCount());
            hands.note("in " + editor.document().origin().name() + ":" + (line + 1));
            editor.reveal(hands.oneIn(3) ? editor.document().endOf(line) : new Position(line, 0));
            editor.area().requestFocus();
            watch.aimAt(editor.document());
            gesture.accept(editor);
        });
    }

    private void inPane(String selector, Runnable gesture) {
        if (hands.focus(selector)) {
            gesture.run();
        }
    }

    private void inRow(String selector, Consumer<ListView<?>> gesture) {
        if (hands.find(selector).orElse(null) instanceof ListView<?> list
                && !list.getItems().isEmpty()) {
            list.getSelectionModel().select(hands.below(list.getItems().size()));
            hands.note("row " + list.getSelectionModel().getSelectedIndex());
            list.requestFocus();
            gesture.accept(list);
        }
    }

    private boolean answerQuestion() {
        if (window.shown(".scrim").isEmpty()) {
            return false;
        }
        if (hands.find(".scrim .text-field").orElse(null) instanceof TextField field) {
            field.setText(hands.anyOf(EXPRESSIONS));
            hands.note("fill in " + field.getText());
        }
        if (hands.find(".scrim .button").orElse(null) instanceof Button button) {
            hands.note("answer " + button.getText());
            button.fire();
        }
        return true;
    }

    /** Now and then a menu is left open, to be chosen from when what it was made for has gone. */
    private boolean chooseFromMenu() {
        for (javafx.stage.Window open : javafx.stage.Window.getWindows()) {
            if (open instanceof ContextMenu menu && !menu.getItems().isEmpty() && !hands.oneIn(3)) {
                var item = hands.anyOf(menu.getItems());
                hands.note("choose " + item.getText());
                menu.hide();
                if (!"Quit".equals(item.getText())) {
                    watch.aimAtFront();
                    item.fire();
                }
                return true;
            }
        }
        return false;
    }

    private boolean fillInPlace() {
        boolean filling = !hands.oneIn(4) && hands.focus("#in-place");
        if (filling) {
            hands.type(hands.anyOf(EXPRESSIONS) + "\n");
        }
        return filling;
    }
}
