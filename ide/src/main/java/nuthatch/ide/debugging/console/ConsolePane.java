package nuthatch.ide.debugging.console;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import nuthatch.debugger.session.Timeline;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Lazy;
import nuthatch.ide.shell.layout.Panel;
import org.jspecify.annotations.Nullable;

/** The console's panel, which says what it is for until there is something to show. */
public final class ConsolePane {
    private final Node placeholder = Labels.placeholder(Icon.CONSOLE, "What a script prints appears here.");
    private final StackPane layers = new StackPane(placeholder);
    private final Console console;
    private final Lazy<ConsoleArea> area;

    public ConsolePane(Console console, LinkTargets places) {
        this.console = console;
        placeholder.setMouseTransparent(true);
        area = new Lazy<>(() -> {
            var made = new ConsoleArea(console, places);
            layers.getChildren().add(0, made.view());
            return made;
        });
        console.onReplacement(replacement -> area.get().apply(replacement));
        console.onUpdate(update -> {
            area.get().apply(update);
            placeholder.setVisible(area.get().isEmpty());
        });
    }

    public Panel panel(Node prompt, Action tool) {
        var clear = new Action("Clear Console", console::clear).icon(Icon.CLEAR);
        return new Panel("Console", new BorderPane(layers, null, null, prompt, null), List.of(tool, clear));
    }

    /** Fades the lines that the script has yet to print, while it is paused in the past. */
    public void showTime(@Nullable Timeline time) {
        area.ifMade().ifPresent(made -> made.showTime(time));
    }
}
