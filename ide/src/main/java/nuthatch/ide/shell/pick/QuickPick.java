package nuthatch.ide.shell.pick;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.layout.Deferred;
import nuthatch.ide.shell.layout.ListRows;
import nuthatch.ide.shell.layout.Stylesheets;
import org.jspecify.annotations.Nullable;

/** The window's one box for picking by typing. Enter or a click chooses; Escape, or going elsewhere, closes it. */
public final class QuickPick {
    /** Any more are left out, with a note. */
    public static final int MOST_ROWS = 500;

    private static final int ROWS_IN_SIGHT = 12;
    private static final double ROW_HEIGHT = 26;

    private final Tasks tasks;
    private final TextField field = new TextField();
    private final ListView<Pick> list = new ListView<>();
    private final VBox box = new VBox(field, list);
    private final Node place;
    private Function<String, CompletableFuture<List<Pick>>> source = typed -> new CompletableFuture<>();
    /** Counts questions, so that the answer to an old one is dropped. */
    private long asked;

    private boolean waiting;
    private boolean chooseOnArrival;
    private @Nullable Node focusBefore;

    public QuickPick(Tasks tasks) {
        this.tasks = tasks;
        box.setId("quick-pick");
        box.getStylesheets().add(Stylesheets.of(QuickPick.class, "pick.css"));
        box.setVisible(false);
        place = new Deferred(box);
        box.setMaxHeight(Region.USE_PREF_SIZE);
        StackPane.setAlignment(box, Pos.TOP_CENTER);
        StackPane.setMargin(box, new Insets(44, 12, 12, 12));
        list.setFocusTraversable(false);
        list.setAccessibleText("Matches");
        list.setCellFactory(view -> new PickCell(field::getText, this::choose));
        list.setMinHeight(0);
        list.prefHeightProperty()
                .bind(Bindings.min(Bindings.size(list.getItems()), ROWS_IN_SIGHT)
                        .multiply(ROW_HEIGHT)
                        .add(2));
        field.textProperty().subscribe((before, now) -> {
            // An Enter that is still waiting for its rows was meant for another text.
            chooseOnArrival = false;
            update();
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        field.focusedProperty().subscribe(focused -> {
            if (!focused) {
                close();
            }
        });
    }

    /** Puts the box, hidden, over the window's content. */
    public Node over(Node content) {
        content.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> close());
        var layers = new StackPane(content, place);
        layers.setMinSize(0, 0);
        return layers;
    }

    /** Offers rows, which typing narrows and ranks. */
    public void choose(String prompt, List<Pick> picks) {
        choose(prompt, completedFuture(picks));
    }

    /** As above, with rows that are still being gathered. The future must complete on the JavaFX thread. */
    public void choose(String prompt, CompletableFuture<List<Pick>> picks) {
        open(
                prompt,
                "",
                typed -> picks.thenCompose(
                        all -> tasks.inBackground(() -> Fuzzy.rank(typed, all, Pick::label, Pick::detail))));
    }

    /** As above, with rows that are gathered again and again while the box is open. The selection stays on its row. */
    public void follow(String prompt, Duration pause, Supplier<CompletableFuture<List<Pick>>> gather) {
        open(prompt, "", typed -> gather.get().thenApply(all -> Fuzzy.rank(typed, all, Pick::label, Pick::detail)));
        refreshAfter(pause, source);
    }

    private void refreshAfter(Duration pause, Function<String, CompletableFuture<List<Pick>>> followed) {
        tasks.after(pause, () -> {
            if (box.isVisible() && source.equals(followed)) {
                long question = asked;
                Tasks.forget(followed.apply(field.getText()).thenAccept(rows -> {
                    if (question == asked && !waiting && !textsOf(rows).equals(textsOf(list.getItems()))) {
                        List<String> selected = textsOf(list.getSelectionModel().getSelectedItems());
                        show(rows);
                        selected.forEach(
                                text -> select(Math.max(0, textsOf(rows).indexOf(text))));
                    }
                    refreshAfter(pause, followed);
                }));
            }
        });
    }

    private static List<String> textsOf(List<Pick> rows) {
        return rows.stream().map(row -> row.label() + "\n" + row.detail()).toList();
    }

    /** Asks for a text, such as a name, starting with one that is selected. The rows say what Enter would do with it. */
    public TextField ask(String prompt, String initial, Function<String, List<Pick>> rows) {
        open(prompt, initial, typed -> completedFuture(rows.apply(typed)));
        return field;
    }

    /** The same, with rows that take a while. Their future must complete on the JavaFX thread. */
    public void open(String prompt, String initial, Function<String, CompletableFuture<List<Pick>>> rows) {
        if (!box.isVisible()) {
            focusBefore = place.getScene().getFocusOwner();
        }
        source = rows;
        chooseOnArrival = false;
        list.getItems().setAll(Pick.note("Looking…"));
        box.setVisible(true);
        box.applyCss();
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.setText(initial);
        field.requestFocus();
        field.selectAll();
        update();
    }

    private void update() {
        long question = ++asked;
        waiting = true;
        Tasks.forget(source.apply(field.getText()).thenAccept(rows -> {
            if (question == asked) {
                show(rows);
            }
        }));
    }

    private void show(List<Pick> rows) {
        waiting = false;
        list.getItems().setAll(rows.subList(0, Math.min(rows.size(), MOST_ROWS)));
        if (rows.isEmpty() || rows.size() > MOST_ROWS) {
            list.getItems()
                    .add(Pick.note(rows.isEmpty() ? "Nothing matches." : "There are more. Type to narrow them."));
        }
        list.refresh();
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
        if (chooseOnArrival) {
            chooseOnArrival = false;
            choose(list.getItems().get(0));
        }
    }

    private void press(KeyEvent event) {
        int selected = list.getSelectionModel().getSelectedIndex();
        int count = list.getItems().size();
        switch (event.getCode()) {
            case ESCAPE -> close();
            case UP -> select(Math.floorMod(selected - 1, count));
            case DOWN, TAB -> select(Math.floorMod(selected + (event.isShiftDown() ? -1 : 1), count));
            case PAGE_UP -> select(Math.max(0, selected - ROWS_IN_SIGHT));
            case PAGE_DOWN -> select(Math.min(count - 1, selected + ROWS_IN_SIGHT));
            case ENTER -> {
                chooseOnArrival = waiting;
                if (!waiting) {
                    choose(list.getItems().get(selected));
                }
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void select(int index) {
        ListRows.select(list, index);
    }

    private void choose(Pick pick) {
        Runnable effect = pick.effect();
        if (effect != null) {
            close();
            effect.run();
        }
    }

    private void close() {
        if (!box.isVisible()) {
            return;
        }
        asked++;
        box.setVisible(false);
        if (focusBefore != null && field.equals(box.getScene().getFocusOwner())) {
            focusBefore.requestFocus();
        }
        focusBefore = null;
    }
}
