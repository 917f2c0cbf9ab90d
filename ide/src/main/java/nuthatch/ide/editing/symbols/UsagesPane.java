package nuthatch.ide.editing.symbols;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.callout.Callout;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.language.LanguageConversions;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.TextMarker;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Dock;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.PlaceList;
import nuthatch.vm.analysis.editor.SourceRange;
import nuthatch.vm.analysis.text.Position;

/** The places that were last asked for with Find Usages. Those in open documents move with the text. */
public final class UsagesPane {
    private final Workspace workspace;
    private final LanguageSupport language;
    private final ObservableList<SourceRange> places = FXCollections.observableArrayList();
    private final Map<SourceRange, TextMarker> markers = new HashMap<>();
    private final PlaceList<SourceRange> list;
    private final Label summary = Labels.styled("", "remark");
    private final Panel panel;

    public UsagesPane(Workspace workspace, LanguageSupport language) {
        this.workspace = workspace;
        this.language = language;
        list = new PlaceList<>(
                places,
                this::describe,
                this::goTo,
                Labels.placeholder(
                        Icon.SEARCH, "Put the caret on a name and press Shift+F12 to list where it is used."));
        list.setId("usages");
        list.setAccessibleText("Usages");
        summary.setPadding(new Insets(5, 14, 3, 14));
        summary.managedProperty().bind(summary.textProperty().isNotEmpty());
        panel = new Panel("Usages", new BorderPane(list, summary, null, null, null), List.of(), Bindings.size(places));
        workspace.watch(this::track, closed -> markers.keySet().removeIf(place -> isIn(place, closed)));
    }

    /** Adds the pane to a dock, and returns the action that fills it. */
    public Action install(Dock dock, EditorTabs tabs) {
        dock.add(panel);
        return tabs.scriptAction("Find Usages", editor -> find(editor, dock)).shortcut("Shift+F12");
    }

    private void find(Editor editor, Dock dock) {
        Position caret = editor.selection().caret();
        Tasks.forget(language.askProject(
                        editor.document(), (analysis, snapshot) -> analysis.references(snapshot, caret))
                .thenAccept(found -> {
                    if (found.isEmpty()) {
                        Callout.tell(
                                editor,
                                Icon.HINT,
                                "It is not known what this means. Find and Replace in Project looks for its text.");
                    } else {
                        show(found);
                        dock.show(panel);
                        list.requestFocus();
                    }
                }));
    }

    private void show(List<SourceRange> found) {
        markers.values().forEach(TextMarker::release);
        markers.clear();
        places.setAll(found);
        workspace.documents().forEach(this::track);
        summary.setText(found.get(0).text() + ": " + LanguageConversions.count(found, "place"));
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void track(Document document) {
        places.stream()
                .filter(place -> isIn(place, document))
                .forEach(place -> markers.put(place, document.markers().at(document.clamp(place.start()))));
    }

    private static boolean isIn(SourceRange place, Document document) {
        return LanguageConversions.origin(place.snapshot()).equals(document.origin());
    }

    private void goTo(SourceRange place) {
        TextMarker marker = markers.get(place);
        workspace.show(
                marker == null
                        ? LanguageConversions.location(place)
                        : new Location(LanguageConversions.origin(place.snapshot()), marker.position()));
    }

    private PlaceList.Row describe(SourceRange place) {
        String file = LanguageConversions.origin(place.snapshot())
                .nameFrom(workspace.folderProperty().getValue());
        return new PlaceList.Row(
                Icon.SCRIPT,
                place.before() + place.text() + place.after(),
                file + ":" + (place.start().line() + 1));
    }
}
