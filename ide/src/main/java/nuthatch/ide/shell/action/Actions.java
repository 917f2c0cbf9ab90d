package nuthatch.ide.shell.action;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import nuthatch.ide.shell.action.KeyBindings.Command;
import org.jspecify.annotations.Nullable;

/** All the actions of the window. Each part adds its own, and then the menus, toolbar and shortcuts are made. */
public final class Actions {
    private static final Set<KeyCode> EDITING_KEYS =
            Set.of(KeyCode.BACK_SPACE, KeyCode.DELETE, KeyCode.ENTER, KeyCode.TAB);

    private final Map<MainMenu, List<List<Action>>> groups = new EnumMap<>(MainMenu.class);
    private final List<Command> ofControls = new ArrayList<>(ControlCommands.ofEditors());
    private final List<Action> lastOnToolbar = new ArrayList<>();
    private @Nullable KeyBindings bindings;

    /** Adds a group, which separators set apart in its menu and on the toolbar. */
    public void add(MainMenu mainMenu, Action... group) {
        groups.computeIfAbsent(mainMenu, first -> new ArrayList<>()).add(List.of(group));
    }

    /** Gives an action of the menus a button at the end of the toolbar, and not in the order of its menu. */
    public void addLastOnToolbar(Action action) {
        lastOnToolbar.add(action);
    }

    /** In the order of the menus. */
    public List<Action> all() {
        return allGroups().flatMap(List::stream).toList();
    }

    public List<Action> in(MainMenu mainMenu) {
        return groups.getOrDefault(mainMenu, List.of()).stream()
                .flatMap(List::stream)
                .toList();
    }

    public MenuBar menuBar() {
        var bar = new MenuBar();
        groups.forEach((mainMenu, menuGroups) -> {
            // A menu is filled when it first opens. JavaFX opens no empty menu, so it starts with a dummy item.
            var menu = new Menu(mainMenu.title, null, new MenuItem());
            menu.setOnShowing(event -> {
                menu.setOnShowing(null);
                menu.getItems().setAll(items(menuGroups));
            });
            bar.getMenus().add(menu);
        });
        return bar;
    }

    public Node toolbar() {
        var bar = new HBox();
        bar.getStyleClass().add("action-bar");
        Stream<List<Action>> ofMenus = allGroups()
                .map(group -> group.stream().filter(Action::isOnToolbar).toList());
        Stream.concat(ofMenus, Stream.of(lastOnToolbar))
                .filter(group -> !group.isEmpty())
                .forEach(group -> {
                    bar.getChildren().add(new Separator(Orientation.VERTICAL));
                    group.forEach(action -> bar.getChildren().add(action.toolbarItem()));
                });
        return bar;
    }

    /** Adds the keys of the panes for finding, variables, tests and problems. */
    public void addKeysOfPanes() {
        ofControls.addAll(ControlCommands.ofPanes());
    }

    /** Gives the actions their keys, and makes those work inside a node. All actions must have been added. */
    public void installShortcuts(Node root, Keymap keymap) {
        Stream<Command> inMenus = groups.keySet().stream()
                .flatMap(menu -> in(menu).stream().map(action -> new Command(action, menu.label())));
        bindings = new KeyBindings(Stream.concat(inMenus, ofControls.stream()).toList(), keymap);
        bindings.attachTo(root);
        KeyDispatcher.install(root, bindings);
        keepKeysFromMenus(root);
    }

    /** Ask only once the shortcuts have been installed. */
    public KeyBindings bindings() {
        return requireNonNull(bindings);
    }

    /**
     * Keeps shortcuts that are not in force from reaching the menus, which would run their actions wherever the focus
     * is.
     */
    public void keepKeysFromMenus(Node root) {
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (Chord.of(event).filter(this::isInMenus).isPresent()) {
                event.consume();
            }
        });
    }

    /** JavaFX passes on the keys that an open menu has no use for, and they would edit the text behind it. */
    public static void blockTypingBehindMenus(Node root) {
        root.addEventFilter(KeyEvent.ANY, event -> {
            boolean edits = event.getEventType() == KeyEvent.KEY_TYPED || EDITING_KEYS.contains(event.getCode());
            if (edits && Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance)) {
                event.consume();
            }
        });
    }

    public static ContextMenu contextMenu(List<List<Action>> groups) {
        var menu = new ContextMenu();
        menu.getItems().setAll(items(groups));
        return menu;
    }

    /** Answers a request for a context menu with one that is made for the occasion. */
    public static void showMenu(List<Action> actions, ContextMenuEvent request) {
        showGroups(List.of(actions), request);
    }

    /** The same, with separators between the groups. */
    public static void showGroups(List<List<Action>> groups, ContextMenuEvent request) {
        request.consume();
        if (request.getSource() instanceof Node source) {
            groups.forEach(group -> group.forEach(action -> action.takeKeysAt(source)));
            contextMenu(groups).show(source.getScene().getWindow(), request.getScreenX(), request.getScreenY());
        }
    }

    private boolean isInMenus(Chord chord) {
        return allGroups()
                .flatMap(List::stream)
                .anyMatch(action -> action.chords().contains(chord));
    }

    private Stream<List<Action>> allGroups() {
        return groups.values().stream().flatMap(List::stream);
    }

    private static List<MenuItem> items(List<List<Action>> groups) {
        var items = new ArrayList<MenuItem>();
        for (List<Action> group : groups) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            for (int index = 0; index < group.size(); index++) {
                Action action = group.get(index);
                items.add(action.menuItem());
                if (!action.sourcesOfReason().isEmpty()) {
                    items.add(reasonItem(action, group.subList(index + 1, group.size())));
                }
            }
        }
        return items;
    }

    /** Says why an action is disabled, unless the same is said of one that follows it in its group. */
    private static MenuItem reasonItem(Action action, List<Action> following) {
        var item = new MenuItem();
        item.getStyleClass().add("reason");
        item.setMnemonicParsing(false);
        item.setDisable(true);
        item.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> action.whyUnavailable()
                                .filter(reason -> following.stream()
                                        .flatMap(other -> other.whyUnavailable().stream())
                                        .noneMatch(reason::equals))
                                .orElse(""),
                        Stream.concat(Stream.of(action), following.stream())
                                .flatMap(each -> each.sourcesOfReason().stream())
                                .toArray(Observable[]::new)));
        item.visibleProperty().bind(item.textProperty().isNotEmpty());
        return item;
    }
}
