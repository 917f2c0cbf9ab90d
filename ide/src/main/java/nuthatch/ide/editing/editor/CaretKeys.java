package nuthatch.ide.editing.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.shell.action.Keyboard;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/**
 * The keys that type, delete and move, at every caret. They work on the document, where the control's own would know of
 * one caret only, and copy its whole text for a Backspace. Only moving a lone caret up and down is left to the control,
 * which knows where lines wrap.
 */
final class CaretKeys {
    private final Editor editor;
    private final Motions motions;
    private final List<BiFunction<KeyEvent, Selection, Optional<Selection>>> handlers = new ArrayList<>();

    /** The width that each caret has aimed at while it moved up or down, which a short line does not make it forget. */
    private Map<Position, Integer> aims = Map.of();

    CaretKeys(Editor editor, Motions motions) {
        this.editor = editor;
        this.motions = motions;
    }

    void add(BiFunction<KeyEvent, Selection, Optional<Selection>> handler) {
        handlers.add(handler);
    }

    void take(KeyEvent event) {
        if (event.isConsumed() || event.getEventType() == KeyEvent.KEY_RELEASED) {
            return;
        }
        UnaryOperator<Selection> usual = event.getEventType() == KeyEvent.KEY_TYPED ? typed(event) : pressed(event);
        if (usual != null) {
            event.consume();
            if (goesAlongRow(event)) {
                return;
            }
            editor.atEach(selection -> handled(event, selection).orElseGet(() -> usual.apply(selection)));
        } else if (event.getCode() == KeyCode.ESCAPE && hasSeveral()) {
            event.consume();
            editor.select(editor.selections().get(0));
        }
    }

    /** In a wrapped line, Home and End first take a lone caret to that end of its row, and only then of the line. */
    private boolean goesAlongRow(KeyEvent event) {
        CodeArea area = editor.area();
        boolean home = event.getCode() == KeyCode.HOME;
        if (!area.isWrapText() || !(home || event.getCode() == KeyCode.END) || event.isShortcutDown() || hasSeveral()) {
            return false;
        }
        int row = area.getCurrentParagraph();
        area.layout();
        int edge = home ? area.getCurrentLineStartInParargraph() : area.getCurrentLineEndInParargraph();
        if (edge == 0 || edge >= area.getParagraphLength(row)) {
            return false;
        }
        Position there = editor.position(area.getAbsolutePosition(row, edge));
        Selection before = editor.selection();
        editor.select(new Selection(event.isShiftDown() ? before.anchor() : there, there));
        return !there.equals(before.caret());
    }

    private Optional<Selection> handled(KeyEvent event, Selection selection) {
        return handlers.stream()
                .filter(handler -> Keyboard.current().isTyping(event))
                .flatMap(handler -> handler.apply(event, selection).stream())
                .findFirst();
    }

    private @Nullable UnaryOperator<Selection> typed(KeyEvent event) {
        String text = event.getCharacter();
        if (event.isAltDown() && Keyboard.current() == Keyboard.LINUX) {
            // There Alt makes a shortcut and no character, yet its letter is reported as typed.
            event.consume();
            return null;
        }
        boolean isText = !text.isEmpty() && text.chars().noneMatch(Character::isISOControl);
        return isText && Keyboard.current().isTyping(event) ? inserting(text) : null;
    }

    /** Answers null for a key that is left to the control. */
    private @Nullable UnaryOperator<Selection> pressed(KeyEvent event) {
        boolean far = event.isShortcutDown();
        boolean shift = event.isShiftDown();
        if (event.isAltDown() || (!far && (event.isControlDown() || event.isMetaDown()))) {
            return null;
        }
        return switch (event.getCode()) {
            case LEFT, KP_LEFT ->
                far ? moving(shift, motions::wordLeft) : stepping(shift, motions::left, Selection::start);
            case RIGHT, KP_RIGHT ->
                far ? moving(shift, motions::wordRight) : stepping(shift, motions::right, Selection::end);
            case HOME -> moving(shift, caret -> far ? Position.START : new Position(caret.line(), 0));
            case END ->
                moving(
                        shift,
                        caret -> far ? motions.endOfText() : editor.document().endOf(caret.line()));
            case UP, KP_UP -> vertically(event, -1);
            case DOWN, KP_DOWN -> vertically(event, 1);
            case PAGE_UP -> vertically(event, -rowsInSight());
            case PAGE_DOWN -> vertically(event, rowsInSight());
            case BACK_SPACE -> deleting(far ? motions::wordLeft : motions::left);
            // With Shift it cuts.
            case DELETE -> shift ? null : deleting(far ? motions::wordRight : motions::right);
            case ENTER -> far ? null : inserting("\n");
            case TAB -> far || shift ? null : inserting("\t");
            default -> null;
        };
    }

    private UnaryOperator<Selection> moving(boolean extend, UnaryOperator<Position> motion) {
        aims = Map.of();
        return selection -> {
            Position caret = motion.apply(selection.caret());
            return new Selection(extend ? selection.anchor() : caret, caret);
        };
    }

    /** An arrow without Shift only goes to the near end of a selection. */
    private UnaryOperator<Selection> stepping(
            boolean extend, UnaryOperator<Position> motion, Function<Selection, Position> end) {
        UnaryOperator<Selection> step = moving(extend, motion);
        return selection -> extend || selection.isEmpty() ? step.apply(selection) : Selection.at(end.apply(selection));
    }

    private @Nullable UnaryOperator<Selection> vertically(KeyEvent event, int rows) {
        if (event.isShortcutDown() || !hasSeveral()) {
            return null;
        }
        Map<Position, Integer> before = aims;
        var after = new HashMap<Position, Integer>();
        UnaryOperator<Selection> move = moving(event.isShiftDown(), caret -> {
            int aim = before.getOrDefault(caret, motions.widthBefore(caret));
            Position reached = motions.rowsFrom(caret, rows, aim);
            after.put(reached, aim);
            return reached;
        });
        aims = after;
        return move;
    }

    private @Nullable UnaryOperator<Selection> inserting(String text) {
        return editing(selection -> replace(selection, text));
    }

    private @Nullable UnaryOperator<Selection> deleting(UnaryOperator<Position> motion) {
        return editing(selection -> {
            if (!selection.isEmpty()) {
                return replace(selection, "");
            }
            var range = new Selection(selection.caret(), motion.apply(selection.caret()));
            if (range.end().line() > range.start().line() + 1) {
                // At the edge of a fold, the key would take all that is in it.
                editor.unfold(new LineRange(range.start().line(), range.end().line() - 1));
                return selection;
            }
            return replace(range, "");
        });
    }

    private @Nullable UnaryOperator<Selection> editing(UnaryOperator<Selection> edit) {
        aims = Map.of();
        return editor.area().isEditable() ? edit : null;
    }

    private Selection replace(Selection range, String text) {
        return Selection.at(editor.document().replace(range.start(), range.end(), text));
    }

    private int rowsInSight() {
        return Math.max(1, editor.area().getVisibleParagraphs().size() - 1);
    }

    private boolean hasSeveral() {
        return editor.selections().size() > 1;
    }
}
