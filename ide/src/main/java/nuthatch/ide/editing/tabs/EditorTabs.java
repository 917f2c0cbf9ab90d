package nuthatch.ide.editing.tabs;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TabPane;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Focus;
import nuthatch.ide.shell.layout.Lazy;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/** A tab for each document of the workspace, or a stand-in while there is none. */
public final class EditorTabs {
    private final Workspace workspace;
    private final List<EditorFeature> features;
    private final TabPane pane = new TabPane();
    private final Map<Document, EditorTab> tabs = new HashMap<>();
    private Supplier<ContextMenu> contextMenu = ContextMenu::new;
    private boolean changingTabs;

    public EditorTabs(Workspace workspace, List<EditorFeature> features) {
        this.workspace = workspace;
        this.features = features;
        pane.getStyleClass().add("editor-tabs");
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.setFocusTraversable(false);
        pane.focusedProperty().subscribe(focused -> {
            if (focused) {
                focusEditor();
            }
        });
        pane.getSelectionModel().selectedItemProperty().subscribe(selected -> {
            if (!changingTabs && selected instanceof EditorTab tab) {
                workspace.activate(tab.document);
            }
        });
        workspace.documents().addListener((ListChangeListener<Document>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(this::closed);
                opened(change.getAddedSubList());
            }
            retitle();
        });
        workspace.activeProperty().subscribe(this::turn);
        workspace.setKeyboardClaims(this::claimKeyboard);

        workspace.onShow((document, position) -> {
            // A tab that has only just opened must be laid out before it can scroll.
            pane.getScene().getRoot().applyCss();
            pane.getScene().getRoot().layout();
            activeEditor().ifPresent(editor -> editor.reveal(position));
        });
    }

    public Node view(Node whileEmpty, Node underEditor) {
        pane.visibleProperty().bind(Bindings.isNotEmpty(pane.getTabs()));
        var layers = new StackPane(pane);
        // JavaFX visits every node of a scene for each frame, hidden or not.
        pane.visibleProperty().subscribe(hasTabs -> {
            if (hasTabs) {
                layers.getChildren().remove(whileEmpty);
            } else {
                layers.getChildren().add(whileEmpty);
            }
        });
        layers.setMinSize(0, 0);
        return new BorderPane(layers, null, null, underEditor, null);
    }

    public Optional<Editor> activeEditor() {
        return workspace.active().map(tabs::get).map(tab -> tab.editor.get());
    }

    /** An action on the active editor. Its shortcut works only while an editor has the keyboard. */
    public Action action(String title, Consumer<Editor> effect) {
        return new Action(title, () -> activeEditor().ifPresent(effect))
                .enabledWhen(workspace.hasActiveProperty())
                .within("editor");
    }

    /** The same, enabled only while that editor has a script. */
    public Action scriptAction(String title, Consumer<Editor> effect) {
        return action(title, effect)
                .enabledWhen(workspace
                        .activeProperty()
                        .flatMap(Document::originProperty)
                        .map(Origin::isScript)
                        .orElse(false));
    }

    /** The control that has the keyboard, which may be in any pane. */
    Optional<Node> focusOwner() {
        return Optional.ofNullable(pane.getScene().getFocusOwner());
    }

    void setContextMenu(Supplier<ContextMenu> menu) {
        contextMenu = new Lazy<>(menu);
    }

    public void focusEditor() {
        activeEditor().ifPresent(editor -> {
            pane.applyCss();
            editor.area().requestFocus();
        });
    }

    private Runnable claimKeyboard() {
        BooleanSupplier movedOn = Focus.watch(pane.getScene());
        return () -> {
            if (!movedOn.getAsBoolean()) {
                focusEditor();
            }
        };
    }

    /** Switches tabs. The new editor gets the focus if the old one had it. */
    private void turn(@Nullable Document from, @Nullable Document to) {
        boolean hadKeyboard = Focus.isIn(pane);
        Optional.ofNullable(tabs.get(from)).ifPresent(tab -> tab.setInFront(false));
        Optional.ofNullable(tabs.get(to)).ifPresent(tab -> {
            tab.setInFront(true);
            changeTabs(() -> pane.getSelectionModel().select(tab));
        });
        if (hadKeyboard) {
            focusEditor();
        }
    }

    private void opened(List<? extends Document> documents) {
        List<EditorTab> added = documents.stream().map(this::newTab).toList();
        changeTabs(() -> pane.getTabs().addAll(added));
    }

    private EditorTab newTab(Document document) {
        var tab = new EditorTab(document, this::newEditor);
        tab.setOnCloseRequest(event -> {
            event.consume();
            workspace.close(document);
        });
        tabs.put(document, tab);
        document.originProperty().subscribe((before, now) -> retitle());
        return tab;
    }

    private Editor newEditor(Document document) {
        var editor = new Editor(document, features);
        CodeArea area = editor.area();
        area.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> area.setContextMenu(contextMenu.get()));
        return editor;
    }

    private void closed(Document document) {
        EditorTab tab = requireNonNull(tabs.remove(document));
        changeTabs(() -> pane.getTabs().remove(tab));
        tab.editor.ifMade().ifPresent(Editor::dispose);
    }

    /** Changes the tabs, and ignores the selection that the pane makes by itself meanwhile. */
    private void changeTabs(Runnable change) {
        changingTabs = true;
        change.run();
        changingTabs = false;
    }

    private void retitle() {
        Map<String, List<Origin>> byName =
                tabs.keySet().stream().map(Document::origin).collect(Collectors.groupingBy(Origin::name));
        tabs.forEach((document, tab) -> tab.title.setText(TabTitles.of(
                document.origin(), requireNonNull(byName.get(document.origin().name())))));
    }
}
