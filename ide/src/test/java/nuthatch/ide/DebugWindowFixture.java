package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import nuthatch.ide.debugging.console.ConsoleLine;
import nuthatch.ide.shell.action.Action;

/** Reads and works the debug panes of the real window. Lines count from 1 here, as the user sees them. */
abstract class DebugWindowFixture extends WindowFixture {
    void debugTo(String code, int line) throws IOException {
        open("main.nut", code);
        click(() -> gutterRow(line));
        press(KeyCode.F5);
        expectPauseAt(line);
    }

    void expectPauseAt(int line) {
        eventually(() -> assertThat(shown(".gutter .icon-current-line"))
                .extracting(arrow -> arrow.getParent().getParent())
                .containsExactly(gutterRow(line)));
    }

    /** Waits until a list shows some rows, as a screen reader would say them. */
    void expectRows(String list, String... rows) {
        eventually(() -> assertThat(rows(list)).contains(rows));
    }

    void expectOutput(String... lines) {
        eventually(() -> assertThat(workbench.console.lines())
                .extracting(ConsoleLine::text)
                .containsSequence(lines));
    }

    void clickRow(String list, String start) {
        // A pointer that has not moved would make a double click of this one and the last.
        robot.moveBy(-30, 0);
        click(() -> cells(list)
                .filter(cell -> cell.getAccessibleText().startsWith(start))
                .findFirst()
                .orElseThrow());
    }

    /** Types into the form that is opening, with Tab between the texts, and accepts it. */
    void fill(String... texts) {
        eventually(() -> assertThat(shown(".form .text-field")).anyMatch(Node::isFocused));
        for (int index = 0; index < texts.length; index++) {
            type(texts[index]);
            press(index + 1 < texts.length ? KeyCode.TAB : KeyCode.ENTER);
        }
    }

    void enterAtPrompt(String text) {
        click(() -> shown("#prompt .text-area").get(0));
        type(text + "\n");
    }

    /** Runs a command as its menu item would. */
    void command(String title) {
        Platform.runLater(() -> action(title).run());
    }

    Action action(String title) {
        return workbench.actions.all().stream()
                .filter(action -> action.title().equals(title))
                .findFirst()
                .orElseThrow(() -> new AssertionError("There is no command " + title));
    }

    List<String> rows(String list) {
        return cells(list).map(Node::getAccessibleText).toList();
    }

    private Stream<ListCell<?>> cells(String list) {
        return shown(list + " .list-cell").stream()
                .<ListCell<?>>map(node -> (ListCell<?>) node)
                .filter(cell -> !cell.isEmpty())
                .sorted(Comparator.comparingInt(ListCell::getIndex));
    }
}
