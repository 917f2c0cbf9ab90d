package nuthatch.ide.shell.keys;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.Chord;
import nuthatch.ide.shell.action.KeyBindings;
import nuthatch.ide.shell.action.KeyBindings.Command;
import nuthatch.ide.shell.dialogs.Sheets;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.ListRows;
import nuthatch.ide.shell.layout.RowCell;
import nuthatch.ide.shell.layout.Stylesheets;
import nuthatch.ide.shell.pick.Fuzzy;

/** Lists the commands with their keys, and changes those. A change takes effect at once. */
public final class KeysDialog {
    private static final int PAGE = 8;

    private final KeyBindings bindings;
    private final Sheets sheets;
    private final TextField search = new TextField();
    private final ListView<Command> list = new ListView<>();
    private final Label outcome = Labels.styled("Enter changes the key. Tab goes to the buttons.", "detail");

    private KeysDialog(KeyBindings bindings, Sheets sheets) {
        this.bindings = bindings;
        this.sheets = sheets;
        search.setPromptText("Search by command or key, or type “changed”");
        search.setAccessibleText(search.getPromptText());
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        search.textProperty().subscribe(this::narrow);
        list.setAccessibleText("Commands");
        list.setFocusTraversable(false);
        list.setPlaceholder(Labels.styled("No command matches.", "remark"));
        list.setCellFactory(view -> new CommandCell());
        ListRows.onEnter(list, command -> record(command.action(), false));
    }

    /** The command that opens it on the commands of a window. */
    public static Action action(Actions actions, Sheets sheets) {
        return new Action("Keyboard Shortcuts…", () -> new KeysDialog(actions.bindings(), sheets).show());
    }

    private void show() {
        var body = new VBox(search, list, outcome);
        body.setId("keys");
        body.getStylesheets().add(Stylesheets.of(KeysDialog.class, "keys.css"));
        var closed = new CompletableFuture<Boolean>();
        var resetAll = new Action("Reset All…", this::resetAll).button();
        var close = new Action("Close", () -> closed.complete(true)).button();
        ButtonBar.setButtonData(close, ButtonBar.ButtonData.OK_DONE);
        List<Button> tools = List.of(
                tool("Change…", action -> record(action, false)),
                tool("Add…", action -> record(action, true)),
                tool("Remove", this::remove),
                tool("Reset", this::reset),
                resetAll);
        tools.forEach(tool -> ButtonBar.setButtonData(tool, ButtonBar.ButtonData.LEFT));
        var following = bindings.changes().subscribe((before, now) -> list.refresh());
        sheets.show(
                Icon.EDIT,
                "Keyboard Shortcuts",
                body,
                search,
                Stream.concat(tools.stream(), Stream.of(close)).toList(),
                closed);
        following.unsubscribe();
    }

    private Button tool(String title, Consumer<Action> effect) {
        return new Action(title, () -> {
                    effect.accept(list.getSelectionModel().getSelectedItem().action());
                    search.requestFocus();
                })
                .enabledWhen(list.getSelectionModel().selectedItemProperty().isNotNull())
                .button();
    }

    /** A text that is a key finds first the commands that have it. */
    private void narrow(String typed) {
        List<Command> withKey = bindings.commands().stream()
                .filter(command -> command.action().chords().stream()
                        .anyMatch(chord ->
                                typed.length() > 1 && partsOf(chord.text()).equals(partsOf(typed))))
                .toList();
        List<Command> named = Fuzzy.rank(
                typed,
                bindings.commands(),
                command -> command.action().title(),
                command -> command.group() + (isChanged(command.action()) ? " changed" : ""));
        list.getItems()
                .setAll(Stream.concat(withKey.stream(), named.stream())
                        .distinct()
                        .toList());
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private static List<String> partsOf(String keys) {
        return Stream.of(keys.toLowerCase(Locale.ROOT).split("\\+", -1))
                .map(String::strip)
                .sorted()
                .toList();
    }

    private void press(KeyEvent event) {
        int selected = list.getSelectionModel().getSelectedIndex();
        int count = list.getItems().size();
        if (count == 0) {
            return;
        }
        switch (event.getCode()) {
            case UP -> ListRows.select(list, Math.floorMod(selected - 1, count));
            case DOWN -> ListRows.select(list, Math.floorMod(selected + 1, count));
            case PAGE_UP -> ListRows.select(list, Math.max(0, selected - PAGE));
            case PAGE_DOWN -> ListRows.select(list, Math.min(count - 1, selected + PAGE));
            case ENTER -> record(list.getItems().get(Math.max(0, selected)).action(), false);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void record(Action action, boolean keepsOthers) {
        new ChordRecorder(action, bindings).ask(sheets).ifPresent(recorded -> {
            Stream<Chord> kept = keepsOthers ? action.chords().stream() : Stream.empty();
            List<Chord> before = action.chords();
            bindings.assign(
                    action, Stream.concat(kept, Stream.of(recorded.chord())).toList(), recorded.shared());
            report(action, keptByOthers(action, before));
        });
    }

    private void remove(Action action) {
        bindings.assign(action, List.of(), false);
        report(action, "");
    }

    private void reset(Action action) {
        bindings.reset(action);
        report(action, keptByOthers(action, action.usualChords()));
    }

    /** Names the commands that have those of some keys that an action has not. */
    private String keptByOthers(Action action, List<Chord> chords) {
        return chords.stream()
                .filter(chord -> !action.chords().contains(chord)
                        && !bindings.conflicts(action, chord).isEmpty())
                .map(chord -> " %s stays with %s."
                        .formatted(chord.text(), ChordRecorder.names(bindings.conflicts(action, chord))))
                .collect(Collectors.joining());
    }

    private void resetAll() {
        if (sheets.confirm("Reset all keys?", "Every command gets its usual keys back.", "Reset All")) {
            bindings.resetAll();
            outcome.setText("Every command has its usual keys.");
        }
    }

    private void report(Action action, String more) {
        outcome.setText("“%s” has %s.%s".formatted(action.title(), keysOf(action), more));
    }

    private static String keysOf(Action action) {
        return action.chords().isEmpty()
                ? "no key"
                : action.chords().stream().map(Chord::text).collect(Collectors.joining(" or "));
    }

    private static boolean isChanged(Action action) {
        return !action.chords().equals(action.usualChords());
    }

    private final class CommandCell extends RowCell<Command> {
        CommandCell() {
            setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !isEmpty()) {
                    record(getItem().action(), false);
                }
            });
        }

        @Override
        protected Node render(Command command) {
            Action action = command.action();
            var row = new HBox(
                    Labels.whole(action.title(), "command"), Labels.styled(command.group(), "remark"), Labels.spring());
            if (isChanged(action)) {
                row.getChildren().add(Labels.whole("changed", "changed"));
            }
            action.chords().forEach(chord -> row.getChildren().add(Labels.whole(chord.text(), "chord")));
            row.getStyleClass().add("place");
            setAccessibleText(action.title() + ", " + command.group() + ", " + keysOf(action));
            return row;
        }
    }
}
