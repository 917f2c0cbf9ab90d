package nuthatch.ide.shell.action;

import java.util.List;
import java.util.stream.Stream;
import nuthatch.ide.shell.action.KeyBindings.Command;

/** The commands that editors and panes carry out by themselves, and that no menu has. They are here to be given keys. */
final class ControlCommands {
    private ControlCommands() {}

    static List<Command> ofEditors() {
        Stream<Action> motions = Stream.of(
                        motion("Left", "Left"),
                        motion("Right", "Right"),
                        motion("Up", "Up"),
                        motion("Down", "Down"),
                        motion("a Word Left", "Ctrl+Left"),
                        motion("a Word Right", "Ctrl+Right"),
                        motion("a Page Up", "Page Up"),
                        motion("a Page Down", "Page Down"),
                        motion("to Start of Line", "Home"),
                        motion("to End of Line", "End"),
                        motion("to Start of File", "Ctrl+Home"),
                        motion("to End of File", "Ctrl+End"))
                .flatMap(actions -> actions);
        Stream<Action> edits = Stream.of(
                key("Delete Character Left", "Backspace"),
                key("Delete Character Right", "Delete"),
                key("Delete Word Left", "Ctrl+Backspace"),
                key("Delete Word Right", "Ctrl+Delete"),
                key("New Line", "Enter"),
                key("Indent, Complete or Next Placeholder", "Tab"),
                key("Outdent or Previous Placeholder", "Shift+Tab"),
                key("Cancel or Close Popup", "Esc"));
        return in("editor", "Editor", Stream.concat(motions, edits)).toList();
    }

    static List<Command> ofPanes() {
        Stream<Action> finding = Stream.of(
                key("Match Case", "Alt+C"),
                key("Whole Words", "Alt+W"),
                key("Regular Expression", "Alt+X"),
                key("Replace All", "Shortcut+Enter"));
        Stream<Action> inspecting = Stream.of(
                key("Set Value or Edit Watch", "F2"),
                key("Remove Watch", "Delete"),
                key("Filter Variables", "F"),
                key("Who Set This?", "W"),
                key("List All Writes", "L"));
        return Stream.of(
                        in("search", "Find", finding),
                        in("variables", "Variables", inspecting),
                        in(
                                "tests",
                                "Tests",
                                Stream.of(
                                        key("Run Selected Test", "Space"), key("Debug Selected Test", "Shift+Enter"))),
                        in("problems", "Problems", Stream.of(key("Hide or Show Rule", "Delete"))))
                .flatMap(commands -> commands)
                .toList();
    }

    private static Stream<Command> in(String part, String group, Stream<Action> actions) {
        return actions.map(action -> new Command(action.within(part), group));
    }

    private static Stream<Action> motion(String where, String keys) {
        return Stream.of(key("Move Caret " + where, keys), key("Select " + where, "Shift+" + keys));
    }

    private static Action key(String title, String keys) {
        return new Action(title, () -> {}).shortcutOfControls(keys);
    }
}
