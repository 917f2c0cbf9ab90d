package nuthatch.ide.debugging.launch;

import java.nio.file.Path;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.KeyNames;
import nuthatch.ide.shell.action.Tooltips;
import org.jspecify.annotations.Nullable;

/** The command that pins and unpins a script, and the sign of a pin in the status bar. */
public final class PinControls {
    private final PinnedScript pinned;
    final Action toggle;

    PinControls(PinnedScript pinned, Workspace workspace) {
        this.pinned = pinned;
        ObservableValue<@Nullable Path> activeScript = workspace
                .activeProperty()
                .flatMap(Document::originProperty)
                .map(origin -> origin.isScript() && origin instanceof Origin.OnDisk file ? file.path() : null);
        ObservableValue<Boolean> isPinned = pinned.script().map(file -> true).orElse(false);
        ObservableValue<Boolean> canPin = activeScript.map(file -> true).orElse(false);
        toggle = new Action("Pin Script to Run", () -> pinned.set(isPinned.getValue() ? null : activeScript.getValue()))
                .icon(Icon.PIN)
                .shortcut("Shift+Alt+F5")
                .checkedWhen(isPinned)
                .enabledWhen(isPinned.flatMap(is -> canPin.map(can -> is || can)))
                .explainedBy(canPin.map(can -> can ? null : "Only a script that has been saved can be pinned."));
    }

    public Node indicator() {
        var button = new Button("", Icon.PIN.node(14));
        button.setId("pinned-script");
        button.getStyleClass().setAll("indicator");
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setFocusTraversable(false);
        button.managedProperty().bind(button.visibleProperty());
        button.setOnAction(event -> toggle.run());
        Tooltips.add(button, () -> pinned.script().getValue() + " is pinned. Click to unpin it.");
        button.visibleProperty().bind(pinned.script().map(file -> true).orElse(false));
        var start = new SimpleStringProperty("");
        KeyNames.follow(button, "F5 runs ", start::set);
        button.textProperty()
                .bind(start.concat(pinned.script().map(Path::getFileName).orElse(Path.of(""))));
        return button;
    }
}
