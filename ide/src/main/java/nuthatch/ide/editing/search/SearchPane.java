package nuthatch.ide.editing.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.rewrite.Journal;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Deferred;
import nuthatch.ide.shell.layout.Dock;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Lazy;
import nuthatch.ide.shell.layout.ListRows;
import nuthatch.ide.shell.layout.Panel;

/** The fields and results of a search of the whole folder. */
public final class SearchPane {
    private static final int MOST_UNREAD_NAMED = 20;
    private static final double HEIGHT_OF_FORM = 140;

    private final Workspace workspace;
    private final EditorTabs tabs;
    private final ProjectSearch search;
    private final QueryFields fields = new QueryFields();
    private final TextField files = QueryFields.field("In files, as *.nut, !tests");
    private final ListView<HitCell.Hit> list;
    private final Label unread = Labels.styled("", "count");

    private SearchPane(Workspace workspace, EditorTabs tabs, ProjectSearch search, ObservableList<HitCell.Hit> hits) {
        this.workspace = workspace;
        this.tabs = tabs;
        this.search = search;
        list = new ListView<>(hits);
        fields.onQuery(this::look);
        files.textProperty().subscribe((before, now) -> look());
        fields.replacement.textProperty().subscribe((before, now) -> list.refresh());
        search.sweep.subscribe(this::show);
    }

    /** Adds the pane to a dock, and its commands to the Edit menu. */
    public static void install(
            Dock dock,
            Actions actions,
            Workspace workspace,
            Journal journal,
            EditorTabs tabs,
            Tasks tasks,
            Prompts prompts) {
        ObservableList<HitCell.Hit> hits = FXCollections.observableArrayList();
        var pane = new Lazy<>(
                () -> new SearchPane(workspace, tabs, new ProjectSearch(workspace, journal, tasks, prompts), hits));
        var panel = new Panel(
                "Search",
                new Deferred(() -> pane.get().view()),
                List.of(new Action("Search Again", () -> pane.get().search.search()).icon(Icon.REFRESH)));
        dock.add(panel);
        dock.setNeededHeight(panel, HEIGHT_OF_FORM);
        actions.add(
                MainMenu.EDIT,
                new Action("Find and Replace in Project…", () -> {
                            dock.show(panel);
                            panel.content().applyCss();
                            pane.get().fields.begin(tabs.activeEditor());
                        })
                        .shortcut("Shortcut+Shift+F", "Shortcut+Shift+H"),
                new Action("Next Search Result", () -> pane.get().step(1))
                        .shortcut("F4")
                        .enabledWhen(Bindings.isNotEmpty(hits)),
                new Action("Previous Search Result", () -> pane.get().step(-1))
                        .shortcut("Shift+F4")
                        .enabledWhen(Bindings.isNotEmpty(hits)));
    }

    private Node view() {
        Action replaceAll = new Action("Replace All", () -> search.replaceAll(fields.template()))
                .enabledWhen(Bindings.isNotEmpty(list.getItems()));
        Action undo = new Action("Undo Replace", search::undoReplace)
                .icon(Icon.UNDO)
                .enabledWhen(Bindings.isNotEmpty(search.undoing));
        list.setAccessibleText("Search results");
        list.setCellFactory(view -> new HitCell(fields::template, this::goTo));
        list.setPlaceholder(
                Labels.placeholder(Icon.SEARCH, "What is found in the open folder and tabs is listed here."));
        ListRows.onEnter(list, this::goTo);
        Label status = Labels.styled("", "count");
        status.textProperty().bind(search.status);
        status.setWrapText(true);
        Button undoButton = undo.button();
        undoButton.visibleProperty().bind(undoButton.disableProperty().not());
        undoButton.managedProperty().bind(undoButton.visibleProperty());

        var form = new VBox(
                new HBox(fields.find, fields.options),
                new HBox(fields.replacement, replaceAll.button()),
                new HBox(files, undoButton),
                new HBox(status, unread));
        form.getStyleClass().add("form");
        Stream.of(fields.find, fields.replacement, files).forEach(field -> HBox.setHgrow(field, Priority.ALWAYS));
        form.addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, replaceAll));
        HBox.setHgrow(list, Priority.ALWAYS);
        var view = new HBox(form, list);
        view.setId("search");
        view.setMinHeight(0);
        fields.dress(view);
        return view;
    }

    private void press(KeyEvent event, Action replaceAll) {
        if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
            replaceAll.run();
        } else if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof TextField) {
            search.search();
        } else if (event.getCode() == KeyCode.DOWN) {
            list.requestFocus();
            list.getSelectionModel().selectFirst();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            tabs.focusEditor();
        } else {
            return;
        }
        event.consume();
    }

    private void look() {
        search.lookFor(fields.query(), files.getText());
    }

    private void show(FolderSearch sweep) {
        Path folder = workspace.folderProperty().getValue();
        var hits = new ArrayList<HitCell.Hit>();
        for (FolderSearch.Found found : sweep.found()) {
            String file = found.origin().nameFrom(folder);
            found.matches().forEach(match -> hits.add(new HitCell.Hit(found, match, file)));
        }
        list.getItems().setAll(hits);
        list.scrollTo(0);
        unread.setText(
                sweep.unread().isEmpty()
                        ? ""
                        : "%,d not searched".formatted(sweep.unread().size()));
        unread.setTooltip(new Tooltip(sweep.unread().stream()
                .map(Origin.OnDisk::new)
                .sorted(Comparator.comparing(file -> !file.isScript()))
                .limit(MOST_UNREAD_NAMED)
                .map(file -> file.nameFrom(folder))
                .collect(Collectors.joining(
                        "\n", "These are not readable UTF-8 text. Open one to have it searched.\n\n", ""))));
    }

    private void step(int direction) {
        int selected = list.getSelectionModel().getSelectedIndex();
        int index = Math.floorMod(
                (selected < 0 && direction < 0 ? 0 : selected) + direction,
                list.getItems().size());
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - 1));
        goTo(list.getItems().get(index));
    }

    private void goTo(HitCell.Hit hit) {
        Origin origin = hit.in().origin();
        Match match = search.locate(origin, hit.match());
        workspace.show(new Location(origin, match.start()));
        workspace.afterRequests(() -> tabs.activeEditor()
                .filter(editor -> editor.document().origin().equals(origin))
                .ifPresent(editor -> editor.select(new Selection(
                        editor.document().clamp(match.start()),
                        editor.document().clamp(match.end())))));
    }
}
