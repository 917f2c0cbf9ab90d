package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import nuthatch.ide.debugging.console.Channel;
import nuthatch.ide.debugging.console.ConsoleLine;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Panel;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class WorkbenchTest extends WindowFixture {
    @Test
    void theWelcomePageOpensAnExampleAndReturnsWhenItCloses() {
        click("A throw");
        eventually(() -> {
            assertThat(editor().area().getText()).contains("throw ");
            assertThat(shown(".welcome")).isEmpty();
        });

        press(KeyCode.SHORTCUT, KeyCode.W);
        expectShown("A throw");
    }

    @Test
    void theMenuSwitchesTheTheme() throws IOException {
        open("a.nut", "let a = 1");

        click("View");
        click("Dark Theme");
        eventually(() -> assertThat(editorBrightness()).isLessThan(0.3));

        click("View");
        click("Light Theme");
        eventually(() -> assertThat(editorBrightness()).isGreaterThan(0.9));
    }

    @Test
    void theConsoleFollowsAFloodFromAnotherThread() {
        expectShown("What a script prints appears here.");

        IntStream.range(0, 30_000).forEach(number -> workbench.console.append(Channel.OUTPUT, number + "\n"));
        workbench.console.append(Channel.ERROR, "failed");

        eventually(() -> {
            assertThat(shown("#console .channel-error")).hasSize(1);
            assertThat(texts("#console")).contains("29999", "failed");
            assertThat(((CodeArea) shown("#console").get(0)).getText().lines())
                    .isEqualTo(workbench.console.lines().stream()
                            .map(ConsoleLine::text)
                            .toList());
        });
        click(() -> shown(".dock .icon-clear").get(0));
        expectShown("What a script prints appears here.");
    }

    @Test
    void debugPanesTakeRoomOnlyWhileTheyAreThere() throws IOException {
        open("a.nut", "");
        double fullWidth = get(() -> editor().area().getWidth());

        run(() -> {
            workbench.frame.inspectors().panels().add(new Panel("Locals", new Label(), List.of()));
            workbench.frame.stackColumn().panels().add(new Panel("VM stack", new Label(), List.of()));
        });
        expectShown("VM stack");
        eventually(() -> assertThat(fullWidth - editor().area().getWidth()).isGreaterThan(500));
        type("x");
        expectText("x");

        run(() -> {
            workbench.frame.inspectors().panels().clear();
            workbench.frame.stackColumn().panels().clear();
        });
        eventually(() -> assertThat(editor().area().getWidth()).isEqualTo(fullWidth));
    }

    @Test
    void pastingWithTheConsoleFocusedLeavesTheEditorAlone() throws IOException {
        open("a.nut", "text");
        press(KeyCode.SHORTCUT, KeyCode.A);
        press(KeyCode.SHORTCUT, KeyCode.C);
        press(KeyCode.END);

        workbench.console.append(Channel.OUTPUT, "printed");
        click(() -> shown("#console").get(0));
        press(KeyCode.SHORTCUT, KeyCode.V);

        assertThat(get(() -> editor().area().getText())).isEqualTo("text");
    }

    @Test
    void theHelpMenuShowsTheVersionAndTheLicences() {
        click("Help");
        click("About Nuthatch");

        eventually(() ->
                assertThat(String.join("\n", texts(".prompt"))).contains("for Quirrel 4.38.0 and 4.53", "RichTextFX"));
        click("Close");
        eventually(() -> assertThat(shown(".prompt")).isEmpty());
    }

    @Test
    void aMenuThatOpensInTheSameFrameAsAChangeOfThemeHasItsColours() {
        run(() -> {
            workbench.actions.all().stream()
                    .filter(action -> action.title().equals("Dark Theme"))
                    .forEach(Action::run);
            Actions.contextMenu(List.of(workbench.actions.in(MainMenu.HELP))).show(stage, 100, 100);
        });

        expectShown("About Nuthatch");
        press(KeyCode.ESCAPE);
        assertThat(faults).isEmpty();
    }

    private double editorBrightness() {
        return ((Color) editor().area().getBackground().getFills().get(0).getFill()).getBrightness();
    }
}
