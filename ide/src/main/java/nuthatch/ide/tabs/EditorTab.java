package nuthatch.ide.tabs;

import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import nuthatch.icons.Icon;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Origin;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.layout.Labels;
import org.fxmisc.flowless.VirtualizedScrollPane;

/** One document's tab. While it has unsaved edits, a dot stands where its close button is. */
final class EditorTab extends Tab {
    final Editor editor;
    private final Label folder = Labels.styled("", "remark");

    EditorTab(Editor editor) {
        this.editor = editor;
        setContent(new VirtualizedScrollPane<>(editor.area()));
        Document document = editor.document();
        document.originProperty().subscribe(origin -> {
            var title =
                    new HBox((origin.isScript() ? Icon.SCRIPT : Icon.FILE).node(), new Label(origin.name()), folder);
            title.getStyleClass().add("tab-title");
            setGraphic(title);
            setTooltip(new Tooltip(
                    origin instanceof Origin.OnDisk file ? file.path().toString() : "Not saved yet"));
        });
        document.modifiedProperty().subscribe(modified -> {
            getStyleClass().remove("modified");
            if (modified) {
                getStyleClass().add("modified");
            }
        });
    }

    void showFolder(boolean show) {
        Path parent = editor.document().origin() instanceof Origin.OnDisk file
                ? file.path().getParent()
                : null;
        folder.setText(show && parent != null ? new Origin.OnDisk(parent).name() : "");
        folder.setManaged(!folder.getText().isEmpty());
    }
}
