package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import nuthatch.ide.model.disk.Resources;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Chord;
import nuthatch.ide.shell.action.KeyBindings;
import org.junit.jupiter.api.Test;

class RebindingTest extends WindowFixture {
    @Test
    void keysAreReboundByKeyboardAloneAndEverythingFollows() throws IOException {
        expectIds(this::bindings, "commands.txt");
        open("a.nut", "one\ntwo\n");
        click("Lines");
        expectShown(Chord.parse("Shortcut+Shift+K").text());
        press(KeyCode.ESCAPE);

        run(() -> editor().area().requestFocus());
        press(KeyCode.F1);
        type("keyboard short\n");
        eventually(() -> assertThat(shown("#keys")).isNotEmpty());
        type("delete lines\n");
        expectShown("Keys for “Delete Lines”");
        press(KeyCode.K);
        eventually(() -> assertThat(texts("#chord-recorder")).anyMatch(text -> text.contains("types a character")));
        press(KeyCode.F12);
        eventually(() -> assertThat(texts("#chord-recorder")).anyMatch(text -> text.contains("“Go to Definition”")));
        press(KeyCode.ENTER);
        expectShown("“Delete Lines” has F12.");
        press(KeyCode.ESCAPE);

        eventually(() -> assertThat(editor().area().isFocused()).isTrue());
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.K);
        press(KeyCode.F12);
        expectText("two\n");
        click("Lines");
        expectShown("F12");
        press(KeyCode.ESCAPE);

        run(() -> {
            editor().area().requestFocus();
            assign(bindings(), "move-caret-to-end-of-line", "Alt+N");
            assign(bindings(), "undo", "F3");
        });
        press(KeyCode.ALT, KeyCode.N);
        type("!");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        press(KeyCode.LEFT);
        press(KeyCode.END);
        type("?");
        expectText("two?!\n");
        press(KeyCode.F3);
        expectText("two!\n");
    }

    @Test
    void theLabHasItsOwnCommandsAndItsLessonsNameTheirKeys() {
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);
        eventually(() -> assertThat(texts(".lab")).anyMatch(text -> text.startsWith("Press F10 to run")));
        expectIds(this::bindingsOfLab, "lab-commands.txt");

        run(() -> assign(bindingsOfLab(), "step-over", "F12"));
        eventually(() -> assertThat(texts(".lab")).anyMatch(text -> text.startsWith("Press F12 to run")));
    }

    private void expectIds(Supplier<KeyBindings> bindings, String released) {
        assertThat(get(() -> bindings.get().commands().stream()
                        .map(command -> command.action().id())
                        .toList()))
                .as("Users' keys are stored under these ids, and the manual links to the list. Add a new command to it;"
                        + " one whose title changes keeps its id by Action.id")
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(Resources.text(RebindingTest.class, "version-1/" + released)
                        .lines()
                        .toList());
    }

    private KeyBindings bindingsOfLab() {
        return (KeyBindings) shown(".frame.lab").get(0).getProperties().get(KeyBindings.class);
    }

    private static void assign(KeyBindings bindings, String id, String keys) {
        Action action = bindings.commands().stream()
                .map(KeyBindings.Command::action)
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        bindings.assign(action, List.of(Chord.parse(keys)), false);
    }

    private KeyBindings bindings() {
        return workbench.actions.bindings();
    }
}
