package nuthatch.ide.debugging.marks;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.debugging.session.RunningFiles;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Stylesheets;

/** A strip under the editor, there while its text is not the one that is running, or the pause has no text. */
public final class DifferenceStrip {
    private DifferenceStrip() {}

    public static Node of(DebugModel debugger, Workspace workspace, Action applyEdits) {
        var text = new Label();
        text.setWrapText(true);
        text.setMinHeight(Region.USE_PREF_SIZE);
        Button button = applyEdits.button();
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setFocusTraversable(false);
        var strip = new HBox(Icon.WARNING.node(), text, Labels.spring(), button);
        strip.setId("differs");
        strip.getStylesheets().add(Stylesheets.of(DifferenceStrip.class, "marks.css"));
        strip.managedProperty().bind(strip.visibleProperty());
        Runnable update = () -> {
            Optional<String> warning = debugger.state().getValue() == DebugModel.State.IDLE
                    ? Optional.empty()
                    : missingFile(debugger).or(() -> workspace.active().flatMap(shown -> difference(debugger, shown)));
            strip.setVisible(warning.isPresent());
            warning.ifPresent(message -> {
                text.setText(message);
                button.setVisible(!debugger.isAttached().getValue());
                button.setManaged(button.isVisible());
            });
        };
        debugger.focus().subscribe(focus -> update.run());
        debugger.state().subscribe(state -> update.run());
        debugger.files().onChange(update);
        workspace.activeProperty().subscribe(active -> update.run());
        return strip;
    }

    private static Optional<String> missingFile(DebugModel debugger) {
        FrameFocus focus = debugger.focus().getValue();
        if (focus == null || !RunningFiles.lacksText(focus.frame())) {
            return Optional.empty();
        }
        // With no line to stand under, the banner of a throw does not show.
        String thrown = focus.stop().thrown() == null
                ? ""
                : "Thrown: " + Banner.abridged(focus.stop().description()) + "\n";
        return Optional.of(
                thrown + focus.frame().name() + " is at " + debugger.files().describe(focus.frame())
                        + ", which matches no file here. Open the folder of the game's scripts, or add its mount to .sqconfig,"
                        + " and start again.");
    }

    private static Optional<String> difference(DebugModel debugger, Document document) {
        String name = document.origin().name();
        if (debugger.files().isOutdated(document)) {
            return Optional.of(name + " has changed since the game loaded it, so its lines may not match.");
        } else if (debugger.files().isEarlierText(document)) {
            return Optional.of("This is the text that ran before your edit. Changing it changes nothing.");
        } else if (!debugger.files().differs(document)) {
            return Optional.empty();
        }
        return Optional.of(name
                + (debugger.isAttached().getValue()
                        ? " differs from the text that the game has loaded."
                        : " differs from the text that is running."
                                + (debugger.files().hasNewEdits() ? " Going on applies the edit." : "")));
    }
}
