package nuthatch.ide.editing.navigate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;

/** Every action that can run now, by name, with the last ones used at the top; then those that can say why they cannot. */
public final class Palette {
    private final QuickPick picks;
    private final List<Action> used = new ArrayList<>();

    public Palette(QuickPick picks) {
        this.picks = picks;
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.VIEW, new Action("Command Palette…", () -> show(actions)).shortcut("Shortcut+Shift+P", "F1"));
    }

    private void show(Actions actions) {
        var rows = new ArrayList<Map.Entry<Action, MainMenu>>();
        for (MainMenu mainMenu : MainMenu.values()) {
            actions.in(mainMenu).stream()
                    .filter(Action::isEnabled)
                    .forEach(action -> rows.add(Map.entry(action, mainMenu)));
        }
        rows.sort(Comparator.comparingInt(row -> -used.indexOf(row.getKey())));
        Stream<Pick> unavailable = actions.all().stream()
                .flatMap(action -> action.whyUnavailable().map(why -> Pick.unavailable(action.title(), why)).stream());
        picks.choose(
                "Type the name of a command",
                Stream.concat(rows.stream().map(row -> pick(row.getKey(), row.getValue())), unavailable)
                        .toList());
    }

    private Pick pick(Action action, MainMenu mainMenu) {
        return new Pick(action.icon().orElse(null), action.title(), mainMenu.label(), action.keys(), () -> {
            used.remove(action);
            used.add(action);
            action.run();
        });
    }
}
