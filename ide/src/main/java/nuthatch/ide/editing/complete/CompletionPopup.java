package nuthatch.ide.editing.complete;

import java.time.Duration;
import java.util.List;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import nuthatch.ide.editing.callout.Callout;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.layout.ListRows;

/**
 * One editor's list of suggestions, and the keys that work it. Tab takes the marked row. Enter takes it only if the user has
 * asked for the list or has moved in it, and otherwise starts a new line. In a snippet, Tab on a name that is typed in full goes to the next placeholder.
 */
final class CompletionPopup {
    private static final PseudoClass GUESSING = PseudoClass.getPseudoClass("guessing");
    private static final int ROWS_IN_SIGHT = 8;
    private static final double ROW_HEIGHT = 24;

    /** A row is only described once it has stayed selected for this long, which keeps typing light. */
    private static final Duration REST = Duration.ofMillis(300);

    private final Editor editor;
    private final Suggestions suggestions;
    private final SnippetKeys snippet;
    private final Callout callout;
    private final ListView<Suggestion> list = new ListView<>();
    private final Subscription caretMoves;
    private boolean typing;
    private boolean behind;
    private boolean guessing;

    CompletionPopup(Editor editor, Completer completer, Tasks tasks) {
        this.editor = editor;
        suggestions = new Suggestions(editor.document(), completer, this::show);
        callout = new Callout(editor, VPos.BOTTOM, suggestions::dismiss);
        callout.addStyleClass("completion");
        callout.content().add(list);
        list.setAccessibleText("Suggestions");
        list.setFocusTraversable(false);
        list.setMinHeight(Region.USE_PREF_SIZE);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> new SuggestionCell(this::accept));
        list.getSelectionModel().selectedItemProperty().subscribe((before, now) -> {
            callout.content().remove(1, callout.content().size());
            if (now != null) {
                tasks.after(REST, () -> describe(now));
            }
        });
        editor.area().addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        editor.area().addEventFilter(KeyEvent.KEY_TYPED, event -> {
            catchUp();
            typing = !event.getCharacter().isEmpty()
                    && !Character.isISOControl(event.getCharacter().charAt(0));
        });
        snippet = new SnippetKeys(editor);
        editor.onEdit(suggestions::edited);
        caretMoves = editor.caretProperty().subscribe((before, now) -> {
            // One key can move the caret more than once, so only where it ends up counts.
            if (!behind) {
                behind = true;
                Platform.runLater(this::catchUp);
            }
        });
    }

    void request() {
        catchUp();
        suggestions.request();
        setGuessing(suggestions.isGuess());
    }

    void dispose() {
        caretMoves.unsubscribe();
        suggestions.dismiss();
        callout.dispose();
    }

    private void catchUp() {
        boolean typed = typing;
        typing = false;
        if (behind) {
            behind = false;
            snippet.endIfLeft();
            suggestions.follow(typed);
            setGuessing(suggestions.isGuess());
        }
    }

    private void show() {
        List<Suggestion> shown = suggestions.shown();
        if (shown.isEmpty()) {
            callout.hide();
            list.getSelectionModel().clearSelection();
            return;
        }
        list.getItems().setAll(shown);
        list.setPrefHeight(Math.min(shown.size(), ROWS_IN_SIGHT) * ROW_HEIGHT);
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
        setGuessing(suggestions.isGuess());
        callout.show(suggestions.start());
    }

    private void describe(Suggestion selected) {
        if (selected.equals(list.getSelectionModel().getSelectedItem())) {
            Tasks.forget(selected.about().get().thenAccept(about -> {
                if (selected.equals(list.getSelectionModel().getSelectedItem())) {
                    callout.content().remove(1, callout.content().size());
                    about.ifPresent(callout.content()::add);
                }
            }));
        }
    }

    private void press(KeyEvent event) {
        catchUp();
        KeyCode key = event.getCode();
        boolean plain = !event.isShiftDown() && !event.isShortcutDown() && !event.isAltDown();
        if (!callout.isShowing() || !plain) {
            if (key.isNavigationKey() || key == KeyCode.ESCAPE || key == KeyCode.ENTER || key == KeyCode.TAB) {
                suggestions.dismiss();
            }
            return;
        }
        int index = list.getSelectionModel().getSelectedIndex();
        int count = list.getItems().size();
        switch (key) {
            case ESCAPE -> suggestions.dismiss();
            case UP -> select(Math.floorMod(index - 1, count));
            case DOWN -> select(Math.floorMod(index + 1, count));
            case PAGE_UP -> select(Math.max(0, index - ROWS_IN_SIGHT));
            case PAGE_DOWN -> select(Math.min(count - 1, index + ROWS_IN_SIGHT));
            case ENTER, TAB -> {
                Suggestion chosen = list.getItems().get(index);
                boolean typed = suggestions.isTyped(chosen);
                if (key == KeyCode.ENTER ? guessing || typed : typed && snippet.isActive()) {
                    suggestions.dismiss();
                    return;
                }
                accept(chosen);
            }
            default -> {
                if (key.isNavigationKey()) {
                    suggestions.dismiss();
                }
                return;
            }
        }
        event.consume();
    }

    private void select(int index) {
        ListRows.select(list, index);
        setGuessing(false);
    }

    private void setGuessing(boolean now) {
        guessing = now;
        list.pseudoClassStateChanged(GUESSING, now);
    }

    private void accept(Suggestion suggestion) {
        snippet.visit(suggestions.accept(suggestion, editor.selections()));
        if (suggestion.effect() instanceof Suggestion.LeadsOn) {
            request();
        }
    }
}
