package nuthatch.ide.debugging.marks;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Stylesheets;

/** A strip under the editor, there while its text is not the one that is running. */
public final class DifferenceStrip {
    private DifferenceStrip() {}

    public static Node of(DebugModel debugger, Workspace workspace, Action restart) {
        var text = new Label();
        Button button = restart.button();
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setFocusTraversable(false);
        var strip = new HBox(Icon.WARNING.node(), text, Labels.spring(), button);
        strip.setId("differs");
        strip.getStylesheets().add(Stylesheets.of(DifferenceStrip.class, "marks.css"));
        strip.managedProperty().bind(strip.visibleProperty());
        Runnable update = () -> {
            Optional<Document> differing = workspace
                    .active()
                    .filter(document -> debugger.state().getValue() != DebugModel.State.IDLE)
                    .filter(debugger.files()::differs);
            strip.setVisible(differing.isPresent());
            differing.ifPresent(
                    document -> text.setText(document.origin().name() + " differs from the text that is running."));
        };
        debugger.state().subscribe(state -> update.run());
        debugger.files().onChange(update);
        workspace.activeProperty().subscribe(active -> update.run());
        return strip;
    }
}
