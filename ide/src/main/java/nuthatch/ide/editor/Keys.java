package nuthatch.ide.editor;

import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import nuthatch.ide.document.Document;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;
import nuthatch.ide.text.WordBounds;
import org.jspecify.annotations.Nullable;

/** The keys that every text control has: those that move the caret, select, delete and type. */
final class Keys {
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    private final Editor editor;
    private final Document document;
    private final Rows rows;
    private final Viewport viewport;
    private final TextView view;
    /** Where the last move up or down ended, and how far along the line it aimed, so that a short line does not deflect the next. */
    private @Nullable Position aimedFrom;

    private double aim;

    Keys(Editor editor, Rows rows, Viewport viewport) {
        this.editor = editor;
        this.rows = rows;
        this.viewport = viewport;
        document = editor.document();
        view = editor.area();
    }

    void listen() {
        view.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (move(event) || edit(event) || command(event)) {
                event.consume();
            }
        });
        view.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            String typed = event.getCharacter();
            if (isPlain(event) && !typed.isEmpty() && typed.chars().noneMatch(Character::isISOControl)) {
                view.replaceSelection(typed);
                event.consume();
            }
        });
    }

    /** Windows reports AltGr as Ctrl with Alt, and on a Mac, Alt types characters too. */
    private static boolean isPlain(KeyEvent event) {
        return !event.isMetaDown() && (MAC ? !event.isControlDown() : event.isControlDown() == event.isAltDown());
    }

    private static boolean isByWord(KeyEvent event) {
        return MAC ? event.isAltDown() : event.isControlDown();
    }

    private boolean move(KeyEvent event) {
        if (event.isAltDown() && (!MAC || event.isMetaDown())) {
            return false;
        }
        Selection selection = editor.selection();
        Position caret = selection.caret();
        boolean collapses = !selection.isEmpty() && !event.isShiftDown() && !isByWord(event);
        boolean far = MAC && event.isMetaDown();
        Position lineStart = new Position(caret.line(), 0);
        Position target = switch (event.getCode()) {
            case LEFT, KP_LEFT -> far ? lineStart : collapses ? selection.start() : before(caret, isByWord(event));
            case RIGHT, KP_RIGHT ->
                far ? document.endOf(caret.line()) : collapses ? selection.end() : after(caret, isByWord(event));
            case UP, KP_UP -> far ? Position.START : rowsFrom(caret, -1, false);
            case DOWN, KP_DOWN -> far ? end() : rowsFrom(caret, 1, false);
            case PAGE_UP -> event.isControlDown() ? null : rowsFrom(caret, -viewport.rowsInSight(), true);
            case PAGE_DOWN -> event.isControlDown() ? null : rowsFrom(caret, viewport.rowsInSight(), true);
            case HOME -> event.isShortcutDown() ? Position.START : lineStart;
            case END -> event.isShortcutDown() ? end() : document.endOf(caret.line());
            default -> null;
        };
        if (target != null) {
            editor.select(new Selection(event.isShiftDown() ? selection.anchor() : target, target));
        }
        return target != null;
    }

    private boolean edit(KeyEvent event) {
        Position caret = editor.selection().caret();
        boolean alone = !event.isShiftDown() && !event.isControlDown() && !event.isAltDown() && !event.isMetaDown();
        KeyCode key = event.getCode();
        if (key == KeyCode.BACK_SPACE) {
            delete(before(caret, isByWord(event)), caret);
        } else if (key == KeyCode.DELETE && !event.isShiftDown()) {
            delete(caret, after(caret, isByWord(event)));
        } else if (alone && view.isEditable() && (key == KeyCode.ENTER || key == KeyCode.TAB)) {
            view.replaceSelection(key == KeyCode.ENTER ? "\n" : "\t");
        } else {
            // What is about to be typed is no command to anything around the editor.
            return isPlain(event) && (key.isLetterKey() || key.isDigitKey() || key == KeyCode.SPACE);
        }
        return true;
    }

    private boolean command(KeyEvent event) {
        boolean shift = event.isShiftDown();
        Runnable command = event.isShortcutDown() && !event.isAltDown()
                ? switch (event.getCode()) {
                    case A -> shift ? null : view::selectAll;
                    case C, INSERT -> shift ? null : view::copy;
                    case X -> shift ? null : view::cut;
                    case V -> view::paste;
                    case Y -> shift ? null : view::redo;
                    case Z -> shift ? view::redo : view::undo;
                    default -> null;
                }
                : switch (event.getCode()) {
                    case INSERT -> shift ? view::paste : null;
                    case DELETE, CUT -> view::cut;
                    case COPY -> view::copy;
                    case PASTE -> view::paste;
                    default -> null;
                };
        if (command != null) {
            command.run();
        }
        return command != null;
    }

    private void delete(Position start, Position end) {
        if (editor.selection().isEmpty()) {
            view.change(() -> editor.replace(start, end, ""));
        } else {
            view.replaceSelection("");
        }
    }

    private Position before(Position from, boolean byWord) {
        String line = document.line(from.line()).content();
        if (from.column() == 0) {
            return from.line() == 0
                    ? from
                    : document.endOf(rows.linesWith(from.line() - 1).first());
        }
        return new Position(
                from.line(),
                byWord ? WordBounds.before(line, from.column()) : line.offsetByCodePoints(from.column(), -1));
    }

    private Position after(Position from, boolean byWord) {
        String line = document.line(from.line()).content();
        if (from.column() == line.length()) {
            int next = rows.linesWith(from.line()).last() + 1;
            return next < document.lineCount() ? new Position(next, 0) : from;
        }
        return new Position(
                from.line(),
                byWord ? WordBounds.after(line, from.column()) : line.offsetByCodePoints(from.column(), 1));
    }

    private Position end() {
        return document.endOf(rows.lineAt(viewport.rowCount() - 1));
    }

    private Position rowsFrom(Position from, int distance, boolean scrollsAlong) {
        int row = rows.rowOf(from.line());
        int target = Math.max(0, Math.min(viewport.rowCount() - 1, row + distance));
        if (target == row) {
            return distance < 0 ? Position.START : end();
        }
        if (!from.equals(aimedFrom)) {
            viewport.bringIntoSight(from);
            aim = viewport.boundsOf(from).map(Bounds::getMinX).orElse(0.0) + viewport.scrolled();
        }
        if (scrollsAlong) {
            viewport.scrollRows(target - row);
        }
        aimedFrom = viewport.positionOn(rows.lineAt(target), aim - viewport.scrolled());
        return aimedFrom;
    }
}
