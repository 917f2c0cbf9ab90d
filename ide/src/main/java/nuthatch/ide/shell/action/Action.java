package nuthatch.ide.shell.action;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import nuthatch.icons.Icon;
import org.jspecify.annotations.Nullable;

/** Something the user can ask for. Its menu item, button, tooltip and shortcut are all made from this. */
public final class Action {
    private static final Pattern NOT_IN_ID = Pattern.compile("[^a-z0-9]+");

    private final ObservableValue<String> title;
    private final Runnable effect;
    private @Nullable Icon icon;

    private @Nullable ObservableValue<Boolean> checked;
    private ObservableValue<Boolean> enabled = new SimpleBooleanProperty(true);
    private @Nullable ObservableValue<@Nullable String> whyUnavailable;
    private boolean onToolbar;
    private String id;
    private List<Chord> usualChords = List.of();
    private List<Chord> chords = List.of();

    /** The first of the chords, which is the one that is shown. */
    private final ObjectProperty<@Nullable KeyCombination> accelerator = new SimpleObjectProperty<>();

    private @Nullable String scope;
    private boolean ofControls;

    public Action(String title, Runnable effect) {
        this(new SimpleStringProperty(title), effect);
    }

    /** One whose title says what it would do now. */
    public Action(ObservableValue<String> title, Runnable effect) {
        this.title = title;
        this.effect = effect;
        id = NOT_IN_ID
                .matcher(title.getValue().toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip()
                .replace(' ', '-');
    }

    /**
     * Sets the name under which the user's keys for it are stored, in place of one that is made from the title, as {@code
     * save-as} is. An action needs it if its title is not always the same, or has changed since a release.
     */
    public Action id(String lasting) {
        id = lasting;
        return this;
    }

    public Action icon(Icon glyph) {
        icon = glyph;
        return this;
    }

    /** Sets the usual keys, such as {@code Shortcut+Shift+S}, where {@code Shortcut} is Ctrl or, on a Mac, Command. See {@link Keyboard}. */
    public Action shortcut(String keys, String... unlisted) {
        usualChords = Stream.concat(Stream.of(keys), Stream.of(unlisted))
                .flatMap(each -> Keyboard.current().keysFor(each).stream())
                .map(Chord::of)
                .toList();
        setChords(usualChords);
        return this;
    }

    /** Makes the shortcut work only while the focus is on or inside a node with a style class or id, such as {@code editor}. */
    public Action within(String part) {
        scope = part;
        return this;
    }

    /** Sets keys that the focused control acts on by itself, as with Copy. See {@link KeyDispatcher}. */
    public Action shortcutOfControls(String keys) {
        ofControls = true;
        return shortcut(keys);
    }

    public Action enabledWhen(ObservableValue<Boolean> condition) {
        enabled = condition;
        return this;
    }

    /** Sets a sentence that menus, toolbar and palette show while it is disabled. It holds null if none is needed. */
    public Action explainedBy(ObservableValue<@Nullable String> reason) {
        whyUnavailable = reason;
        return this;
    }

    /** Empty if it is enabled, or disabled for a reason that needs no words. */
    public Optional<String> whyUnavailable() {
        return whyUnavailable == null || isEnabled()
                ? Optional.empty()
                : Optional.ofNullable(whyUnavailable.getValue());
    }

    /** Gives the menu item a tick. */
    public Action checkedWhen(ObservableValue<Boolean> condition) {
        checked = condition;
        return this;
    }

    public Action onToolbar() {
        onToolbar = true;
        return this;
    }

    public String title() {
        return title.getValue();
    }

    public Optional<Icon> icon() {
        return Optional.ofNullable(icon);
    }

    /** The shortcut as this platform writes it, or empty. */
    public String keys() {
        return chords.isEmpty() ? "" : chords.get(0).text();
    }

    /** Gives the text of {@link #keys}, and follows the user's choice. */
    public ObservableValue<String> keysProperty() {
        return accelerator.map(KeyCombination::getDisplayText).orElse("");
    }

    public String id() {
        return id;
    }

    /** The keys that it has now. */
    public List<Chord> chords() {
        return chords;
    }

    public List<Chord> usualChords() {
        return usualChords;
    }

    /** Does nothing while the action is disabled. */
    public void run() {
        if (isEnabled()) {
            effect.run();
        }
    }

    /** A new button that shows only the icon. It leaves the keyboard focus where it is. */
    public Button toolButton() {
        Button button = button();
        button.getStyleClass().add("tool-button");
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.accessibleTextProperty().bind(title);
        button.setFocusTraversable(false);
        Tooltips.add(button, () -> {
            takeKeysAt(button);
            return chords.isEmpty() ? title() : title() + "  (" + keys() + ")";
        });
        return button;
    }

    /** A disabled button hears nothing of the pointer, so the tooltip that says why belongs to a pane around it. */
    Node toolbarItem() {
        if (whyUnavailable == null) {
            return toolButton();
        }
        var around = new StackPane(toolButton());
        Tooltips.add(around, () -> title() + whyUnavailable().map("\n"::concat).orElse(""));
        return around;
    }

    /** A new button with the icon and the title. */
    public Button button() {
        var button = new Button(title(), graphic());
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> run());
        button.disableProperty().bind(enabled.map(on -> !on));
        return button;
    }

    MenuItem menuItem() {
        MenuItem item = checked == null ? new MenuItem("", graphic()) : tickedItem(checked);
        item.textProperty().bind(title);
        item.setMnemonicParsing(false);
        item.acceleratorProperty().bind(accelerator);
        item.addEventHandler(ActionEvent.ACTION, event -> run());
        item.disableProperty().bind(enabled.map(on -> !on));
        return item;
    }

    /** What {@link #whyUnavailable} depends on. Empty if it never has a reason. */
    List<Observable> sourcesOfReason() {
        return whyUnavailable == null ? List.of() : List.of(enabled, whyUnavailable);
    }

    public boolean isEnabled() {
        return enabled.getValue();
    }

    boolean isOnToolbar() {
        return onToolbar;
    }

    void setChords(List<Chord> now) {
        chords = now;
        accelerator.set(now.isEmpty() ? null : now.get(0).combination());
    }

    /** One that is made for a row or a context menu shows the keys of the command that the control has for it there. */
    void takeKeysAt(Node place) {
        KeyBindings.around(place).stream()
                .flatMap(KeyBindings::actions)
                .filter(command -> ofControls && command.ofControls && command.appliesTo(place))
                .filter(command -> command.usualChords.equals(usualChords))
                .findFirst()
                .ifPresent(command -> setChords(command.chords));
    }

    boolean isOfControls() {
        return ofControls;
    }

    /** Whether it is a command of the controls in one part of the window. */
    boolean isOfPane() {
        return ofControls && scope != null;
    }

    boolean appliesTo(Node focused) {
        String part = scope;
        return part == null
                || Stream.iterate(focused, Objects::nonNull, Node::getParent)
                        .anyMatch(node -> part.equals(node.getId())
                                || node.getStyleClass().contains(part));
    }

    /** Whether another action's keys work anywhere that its own do. */
    boolean competesWith(Action other) {
        return !equals(other) && (scope == null || other.scope == null || scope.equals(other.scope));
    }

    private MenuItem tickedItem(ObservableValue<Boolean> ticked) {
        var item = new CheckMenuItem();
        ticked.subscribe(item::setSelected);
        // A click flips the tick by itself, but only the model may say what it shows.
        item.setOnAction(event -> item.setSelected(ticked.getValue()));
        return item;
    }

    private @Nullable Node graphic() {
        return icon == null ? null : icon.node();
    }
}
