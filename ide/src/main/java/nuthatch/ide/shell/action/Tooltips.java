package nuthatch.ide.shell.action;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/** Tooltips that are made when the pointer first comes. Each is a window, and making dozens would slow the start. */
public final class Tooltips {
    private static final Duration DELAY = Duration.millis(400);

    private Tooltips() {}

    /** The text is asked for each time that the pointer enters the node. */
    public static void add(Node node, Supplier<String> text) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            var tooltip = new Tooltip(text.get());
            tooltip.setShowDelay(DELAY);
            Tooltip.install(node, tooltip);
        });
    }
}
