package nuthatch.ide.editing.tabs;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.ide.model.workspace.EditorGroup;
import nuthatch.ide.model.workspace.EditorGroups;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Focus;
import nuthatch.ide.shell.layout.Lazy;
import org.fxmisc.richtext.CodeArea;

/** Shows the workspace's groups of tabs side by side, or a stand-in while there is no tab. */
public final class EditorTabs {
    private static final PseudoClass ASIDE = PseudoClass.getPseudoClass("aside");

    private final Workspace workspace;
    private final List<EditorFeature> features;
    private final EditorGroups groups;
    private final SplitPane sides = new SplitPane();
    private final Map<EditorGroup, TabPane> panes = new HashMap<>();
    private final Map<Viewpoint, EditorTab> tabs = new HashMap<>();
    private Supplier<ContextMenu> contextMenu = ContextMenu::new;

    /** While the panes are brought into step with the groups, what they select by themselves means nothing. */
    private boolean changingTabs;

    public EditorTabs(Workspace workspace, List<EditorFeature> features) {
        this.workspace = workspace;
        this.features = features;
        groups = workspace.groups();
        sides.setVisible(false);
        sides.setFocusTraversable(false);
        groups.onChange(this::showGroups);
        workspace.watch(opened -> opened.originProperty().subscribe((before, now) -> retitle()), closed -> {});
        workspace.setKeyboardClaims(this::claimKeyboard);
        workspace.onShow((document, position) -> {
            // A tab that has only just opened must be laid out before it can scroll.
            sides.getScene().getRoot().applyCss();
            sides.getScene().getRoot().layout();
            activeEditor().ifPresent(editor -> editor.reveal(position));
        });
    }

    public Node view(Node whileEmpty, Node underEditor) {
        var layers = new StackPane(sides);
        // JavaFX visits every node of a scene for each frame, hidden or not.
        sides.visibleProperty().subscribe(hasTabs -> {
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
        return groups.current().front().map(tabs::get).map(tab -> tab.editor.get());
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
        return Optional.ofNullable(sides.getScene().getFocusOwner());
    }

    void setContextMenu(Supplier<ContextMenu> menu) {
        contextMenu = new Lazy<>(menu);
    }

    public void focusEditor() {
        activeEditor().ifPresent(editor -> {
            sides.applyCss();
            editor.area().requestFocus();
        });
    }

    private Runnable claimKeyboard() {
        BooleanSupplier movedOn = Focus.watch(sides.getScene());
        return () -> {
            if (!movedOn.getAsBoolean()) {
                focusEditor();
            }
        };
    }

    /** If an editor had the focus, the active one gets it. A tab that changes sides keeps its editor. */
    private void showGroups() {
        boolean hadKeyboard = Focus.isIn(sides);
        changingTabs = true;
        panes.forEach(this::removeStrays);
        panes.keySet().retainAll(groups.all());
        List<TabPane> shown = groups.all().stream().map(this::paneOf).toList();
        sides.getItems().retainAll(shown);
        sides.getItems().addAll(shown.subList(sides.getItems().size(), shown.size()));
        for (EditorTab tab : List.copyOf(tabs.values())) {
            if (tab.getTabPane() == null) {
                tabs.remove(tab.viewpoint);
                tab.dispose();
            }
        }
        changingTabs = false;
        sides.setVisible(!tabs.isEmpty());
        retitle();
        if (hadKeyboard) {
            focusEditor();
        }
    }

    private void removeStrays(EditorGroup group, TabPane pane) {
        Set<Viewpoint> wanted = Set.copyOf(group.tabs());
        for (Tab each : List.copyOf(pane.getTabs())) {
            if (each instanceof EditorTab tab && !wanted.contains(tab.viewpoint)) {
                tab.setInFront(false);
                pane.getTabs().remove(tab);
            }
        }
    }

    /** A group gains tabs only at its end. */
    private TabPane paneOf(EditorGroup group) {
        TabPane pane = panes.computeIfAbsent(group, this::newPane);
        List<EditorTab> wanted = group.tabs().stream()
                .map(viewpoint -> tabs.computeIfAbsent(viewpoint, this::newTab))
                .toList();
        pane.getTabs().addAll(wanted.subList(pane.getTabs().size(), wanted.size()));
        wanted.forEach(tab -> tab.setInFront(group.front().equals(Optional.of(tab.viewpoint))));
        group.front().map(tabs::get).ifPresent(pane.getSelectionModel()::select);
        pane.pseudoClassStateChanged(ASIDE, !group.equals(groups.current()));
        return pane;
    }

    private TabPane newPane(EditorGroup group) {
        var pane = new TabPane();
        pane.getStyleClass().add("editor-tabs");
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.setFocusTraversable(false);
        pane.focusedProperty().subscribe(focused -> {
            if (focused) {
                group.front().ifPresent(groups::activate);
                focusEditor();
            }
        });
        pane.getSelectionModel().selectedItemProperty().subscribe(selected -> {
            if (!changingTabs && selected instanceof EditorTab tab) {
                groups.activate(tab.viewpoint);
                focusEditor();
            }
        });
        return pane;
    }

    private EditorTab newTab(Viewpoint viewpoint) {
        var tab = new EditorTab(viewpoint, this::newEditor);
        tab.setOnCloseRequest(event -> {
            event.consume();
            workspace.closeTab(viewpoint);
        });
        return tab;
    }

    private Editor newEditor(Viewpoint viewpoint) {
        var editor = new Editor(viewpoint, features);
        CodeArea area = editor.area();
        area.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> area.setContextMenu(contextMenu.get()));
        area.focusedProperty().subscribe(focused -> {
            if (focused && !changingTabs && !groups.current().front().equals(Optional.of(viewpoint))) {
                groups.activate(viewpoint);
            }
        });
        return editor;
    }

    private void retitle() {
        Map<String, List<Origin>> byName = tabs.keySet().stream()
                .map(viewpoint -> viewpoint.document().origin())
                .collect(Collectors.groupingBy(Origin::name));
        tabs.forEach((viewpoint, tab) -> {
            Origin origin = viewpoint.document().origin();
            tab.title.setText(TabTitles.of(origin, requireNonNull(byName.get(origin.name()))));
        });
    }
}
