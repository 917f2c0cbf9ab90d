package nuthatch.ide.debugging.prompt;

import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import nuthatch.debugger.session.KnownName;
import nuthatch.debugger.session.PartialName;
import nuthatch.icons.Icon;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.ListRows;
import nuthatch.ide.shell.layout.RowList;

/**
 * The list of names over the prompt, and the keys that work it. As in the editor, Tab takes the marked row, and Enter
 * only if the user has asked for the list or has moved in it.
 */
final class PromptCompletion {
    private static final PseudoClass GUESSING = PseudoClass.getPseudoClass("guessing");
    private static final int ROWS_IN_SIGHT = 8;
    private static final double WIDTH = 340;

    private final Prompt prompt;
    private final TextArea field;
    private final ObservableList<KnownName> names = FXCollections.observableArrayList();
    private final RowList<KnownName> list = new RowList<>("prompt-names", names, PromptCompletion::render, new Label());
    private boolean guessing;
    private boolean typing;

    /** Counts the changes that make an answer come too late. */
    private long changes;

    PromptCompletion(Prompt prompt, TextArea field) {
        this.prompt = prompt;
        this.field = field;
        list.setAccessibleText("Suggestions");
        list.setManaged(false);
        list.setVisible(false);
        list.setFocusTraversable(false);
        // A click must leave the focus in the field.
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, Event::consume);
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, Event::consume);
        list.onChoose(this::accept);
        field.addEventFilter(
                KeyEvent.KEY_TYPED, event -> typing = !event.getCharacter().isBlank());
        field.caretPositionProperty().subscribe((before, now) -> {
            boolean follows = typing || list.isVisible();
            typing = false;
            if (follows) {
                ask(false);
            } else {
                dismiss();
            }
        });
        field.focusedProperty().subscribe((was, now) -> dismiss());
        prompt.debugger.focus().subscribe((before, now) -> dismiss());
    }

    /** It lays itself out, as a child of the field's parent. */
    Node view() {
        return list;
    }

    /** Whether the key was one of the list's. */
    boolean press(KeyEvent event) {
        KeyCode key = event.getCode();
        if (!list.isVisible()) {
            boolean asks = (key == KeyCode.TAB && !event.isShiftDown())
                    ? !field.getText().isBlank()
                    : (key == KeyCode.SPACE && event.isControlDown());
            if (asks) {
                ask(true);
            }
            return asks;
        } else if (key == KeyCode.TAB || (key == KeyCode.ENTER && !guessing)) {
            list.selected().ifPresent(this::accept);
        } else if (key == KeyCode.UP || key == KeyCode.DOWN) {
            int index = list.getSelectionModel().getSelectedIndex() + (key == KeyCode.UP ? -1 : 1);
            ListRows.select(list, Math.floorMod(index, names.size()));
            setGuessing(false);
        } else if (key == KeyCode.ESCAPE) {
            dismiss();
        } else {
            if (key.isNavigationKey() || key.isArrowKey() || key == KeyCode.ENTER) {
                dismiss();
            }
            return false;
        }
        return true;
    }

    private Optional<PartialName> partial() {
        return PartialName.atEndOf(field.getText(0, Math.min(field.getCaretPosition(), field.getLength())));
    }

    private void ask(boolean requested) {
        PartialName partial = partial()
                .filter(name -> !prompt.feedsScript())
                .filter(name -> requested || !(name.receiver() + name.prefix()).isEmpty())
                .orElse(null);
        if (partial == null) {
            dismiss();
            return;
        }
        long asked = ++changes;
        Tasks.forget(prompt.completions(partial).thenAccept(found -> {
            if (asked != changes) {
                return;
            }
            if (found.isEmpty() || (found.size() == 1 && found.get(0).name().equals(partial.prefix()))) {
                dismiss();
            } else if (requested && found.size() == 1) {
                accept(found.get(0));
            } else {
                show(found);
                setGuessing(!requested);
            }
        }));
    }

    private void show(List<KnownName> found) {
        names.setAll(found);
        double room = roomAbove(field.getParent());
        int rows = Math.max(1, Math.min(Math.min(found.size(), ROWS_IN_SIGHT), (int) (room / RowList.ROW_HEIGHT)));
        double height = rows * RowList.ROW_HEIGHT + list.snappedTopInset() + list.snappedBottomInset();
        list.resizeRelocate(field.getLayoutX(), -height, Math.min(WIDTH, field.getWidth()), height);
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
        list.setVisible(true);
    }

    /** The height of the console, which lies above the prompt or whatever wraps that. */
    private static double roomAbove(Node prompt) {
        return prompt.getLayoutY() > 0 || prompt.getParent() == null
                ? prompt.getLayoutY()
                : roomAbove(prompt.getParent());
    }

    private void setGuessing(boolean now) {
        guessing = now;
        list.pseudoClassStateChanged(GUESSING, now);
    }

    /** The list can be a key behind the text, and its name then no longer fits. */
    private void accept(KnownName chosen) {
        dismiss();
        int caret = field.getCaretPosition();
        partial()
                .filter(typed -> typed.fits(chosen))
                .ifPresentOrElse(
                        typed -> field.replaceText(caret - typed.prefix().length(), caret, chosen.name()),
                        () -> ask(true));
    }

    private void dismiss() {
        changes++;
        typing = false;
        list.setVisible(false);
    }

    private static Node render(KnownName known) {
        Icon icon = known.isFunction() ? Icon.FUNCTION : known.type().equals("class") ? Icon.CLASS : Icon.VARIABLE;
        return RowList.row(
                icon.node(),
                Labels.styled(known.name(), "suggested"),
                Labels.spring(),
                Labels.whole(known.type(), "remark"));
    }
}
