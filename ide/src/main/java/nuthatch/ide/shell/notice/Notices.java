package nuthatch.ide.shell.notice;

import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Stylesheets;

/** Strips above the editors. Each stays until it is dismissed, and none takes the focus. */
public final class Notices {
    private static final int MOST_AT_ONCE = 3;

    private final VBox view = new VBox();

    public Notices() {
        view.setId("notices");
        view.getStylesheets().add(Stylesheets.of(Notices.class, "notice.css"));
    }

    public Node view() {
        return view;
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.VIEW,
                new Action("Dismiss Notices", view.getChildren()::clear)
                        .shortcut("Shift+Esc")
                        .enabledWhen(Bindings.isNotEmpty(view.getChildren())));
    }

    /** Shows a message, unless it is showing already, with buttons for what can be done about it. The answer takes it away again. */
    public Subscription show(Icon icon, String message, Action... remedies) {
        return show(icon, message, new Region(), remedies);
    }

    Subscription show(Icon icon, String message, Node afterMessage, Action... remedies) {
        if (view.getChildren().stream().anyMatch(shown -> message.equals(shown.getAccessibleText()))) {
            return Subscription.EMPTY;
        }
        var text = new Label(message);
        text.setWrapText(true);
        text.setMinHeight(Region.USE_PREF_SIZE);
        var strip = new HBox(icon.node(), text, afterMessage, Labels.spring());
        Stream.of(remedies).map(Action::button).forEach(strip.getChildren()::add);
        strip.getChildren()
                .add(new Action("Dismiss", () -> view.getChildren().remove(strip))
                        .icon(Icon.CLOSE)
                        .toolButton());
        strip.getStyleClass().add("notice");
        strip.setAccessibleText(message);
        view.getChildren().add(strip);
        view.getChildren().remove(0, Math.max(0, view.getChildren().size() - MOST_AT_ONCE));
        return () -> view.getChildren().remove(strip);
    }
}
