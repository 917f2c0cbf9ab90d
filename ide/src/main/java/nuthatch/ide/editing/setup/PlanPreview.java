package nuthatch.ide.editing.setup;

import java.nio.file.Path;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.highlight.SyntaxLayer;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.RowList;
import nuthatch.ide.shell.layout.Stylesheets;
import nuthatch.vm.analysis.setup.Plan;
import nuthatch.vm.analysis.text.Text;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.jspecify.annotations.Nullable;

/** A list of what a plan would write, beside the text of the one that is selected. */
final class PlanPreview {
    /** The file tells how the text is coloured. */
    private record Page(Icon icon, String title, String remark, Path file, String text) {}

    private static final EditorFeature COLOURS = editor -> {
        editor.styling().add(new SyntaxLayer(editor.document()));
        return Subscription.EMPTY;
    };

    private final BorderPane code = new BorderPane();
    private final HBox view;
    private @Nullable Editor editor;

    PlanPreview(Plan plan) {
        var list = new RowList<>("setup-files", pagesOf(plan), PlanPreview::row, new Region());
        list.setAccessibleText("Files to write");
        list.getSelectionModel().selectedItemProperty().subscribe(page -> {
            if (page != null) {
                show(page);
            }
        });
        list.getSelectionModel().selectFirst();
        code.getStyleClass().add("file-text");
        HBox.setHgrow(code, Priority.ALWAYS);
        view = new HBox(list, code);
        view.setId("setup-preview");
        view.getStylesheets().add(Stylesheets.of(PlanPreview.class, "setup.css"));
    }

    HBox view() {
        return view;
    }

    void dispose() {
        if (editor != null) {
            editor.dispose();
        }
    }

    private static ObservableList<Page> pagesOf(Plan plan) {
        ObservableList<Page> pages = FXCollections.observableArrayList();
        Path config = plan.config();
        if (!plan.configLines().isEmpty()) {
            pages.add(new Page(
                    Icon.FILE, plan.nameOf(config), plan.hasConfig() ? "added to" : "", config, plan.configLines()));
        }
        if (!plan.unresolved().isEmpty()) {
            String count = String.valueOf(plan.unresolved().size());
            pages.add(new Page(Icon.WARNING, "Not inferred", count, config, String.join("\n", plan.unresolved())));
        }
        for (Plan.Stub stub : plan.stubs()) {
            pages.add(new Page(Icon.SCRIPT, plan.nameOf(stub.file()), "", stub.file(), stub.text()));
        }
        return pages;
    }

    private static Node row(Page page) {
        return RowList.row(page.icon().node(), new Label(page.title()), Labels.whole(page.remark(), "detail"));
    }

    private void show(Page page) {
        dispose();
        var shown = new Editor(new Document(new Origin.OnDisk(page.file()), Text.of(page.text())), List.of(COLOURS));
        shown.area().setEditable(false);
        shown.area().setWrapText(page.icon() == Icon.WARNING);
        // It keeps Tab for itself, so the keyboard would not get past it to the buttons.
        shown.area().setFocusTraversable(false);
        code.setCenter(new VirtualizedScrollPane<>(shown.area()));
        editor = shown;
    }
}
