package nuthatch.ide.debugging.panes;

import static java.util.Objects.requireNonNullElse;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import nuthatch.debugger.session.Stop;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import org.jspecify.annotations.Nullable;

/** Says in the status bar what the script is doing, and why it has paused. */
public final class RunIndicator {
    private RunIndicator() {}

    /** The target says what the window is attached to or waiting for, and holds null if nothing. */
    public static Node of(DebugModel debugger, ObservableValue<@Nullable String> target) {
        var label = new Label();
        label.setId("run-state");
        label.setMinWidth(Region.USE_PREF_SIZE);
        label.managedProperty().bind(label.visibleProperty());
        Runnable update = () -> {
            FrameFocus focus = debugger.focus().getValue();
            String attached = target.getValue();
            boolean idle = debugger.state().getValue() == DebugModel.State.IDLE;
            label.setVisible(!idle || attached != null);
            label.setGraphic((idle ? Icon.REFRESH : focus == null ? Icon.RUN : Icon.CURRENT_LINE).node(14));
            if (focus != null) {
                label.setText(reason(focus.stop()) + (attached == null ? "" : " · " + attached));
            } else {
                label.setText(
                        debugger.wantsInput().getValue()
                                ? "Waiting for input"
                                : requireNonNullElse(attached, "Running"));
            }
        };
        Stream.of(debugger.state(), debugger.focus(), debugger.wantsInput(), target)
                .forEach(value -> value.subscribe(now -> update.run()));
        return label;
    }

    private static String reason(Stop stop) {
        return switch (stop.reason()) {
            case ENTRY -> "Paused at the start";
            case STEP -> "Paused after a step";
            case PAUSE, HISTORY -> "Paused";
            case BREAKPOINT, FUNCTION_BREAKPOINT -> "Paused at a breakpoint";
            case DATA_BREAKPOINT, WRITE -> "Paused after a write";
            case UNCAUGHT_THROW, CAUGHT_THROW -> "Paused at a throw";
            case LOGGED_ERROR -> "Paused at a logged error";
            case UNEXPECTED_OUTPUT -> "Paused at a print that differs";
            case RESTART -> "Paused at a restarted call";
        };
    }
}
