package nuthatch.ide.editing.brackets;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.TextMarker;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Brackets;
import nuthatch.vm.analysis.text.Position;

/**
 * Closes brackets and quotes as they are typed. Typing the closing one as well only steps over it, so a user who types
 * every character gets just what they typed. Each method that handles a key returns the selection after it, or empty to
 * leave the key to the editor.
 */
final class AutoClosingPairs {
    private static final String QUOTES = "\"'";
    private static final String OPENERS = Brackets.OPENERS + QUOTES;
    private static final String CLOSERS = Brackets.CLOSERS + QUOTES;
    private static final String CLOSES_BEFORE = " \t}]),;:";

    /** A pair whose closing half was put in for the user. The markers are before each half. */
    private record Pair(TextMarker opener, TextMarker closer, int kind) {}

    private final Document document;
    /** Those around the caret, the innermost first. */
    private final Deque<Pair> open = new ArrayDeque<>();

    AutoClosingPairs(Document document) {
        this.document = document;
    }

    Optional<Selection> type(Selection selection, char typed) {
        Position caret = selection.caret();
        forgetThoseNotAround(caret);
        if (selection.isEmpty()
                && !open.isEmpty()
                && CLOSERS.charAt(open.getFirst().kind()) == typed
                && stepOver(caret)) {
            Position closer = open.getFirst().closer().position();
            return Optional.of(Selection.at(shifted(closer, 1)));
        }
        int kind = OPENERS.indexOf(typed);
        if (kind < 0) {
            return Optional.empty();
        }
        if (!selection.isEmpty()) {
            return Optional.of(surround(selection, kind));
        }
        if (!wantsCloser(caret, typed)) {
            return Optional.empty();
        }
        document.replace(caret, caret, "" + typed + CLOSERS.charAt(kind));
        open.push(new Pair(document.markers().at(caret), document.markers().at(shifted(caret, 1)), kind));
        return Optional.of(Selection.at(shifted(caret, 1)));
    }

    /** Removes both halves of a pair that has only just been typed. */
    Optional<Selection> backspace(Selection selection) {
        Position caret = selection.caret();
        forgetThoseNotAround(caret);
        Pair pair = open.peek();
        boolean empty = pair != null
                && pair.closer().position().equals(caret)
                && pair.opener().position().equals(shifted(caret, -1));
        return empty && selection.isEmpty()
                ? Optional.of(Selection.at(document.replace(shifted(caret, -1), shifted(caret, 1), "")))
                : Optional.empty();
    }

    /**
     * Whether typing the innermost pair's closing half should only step over it. If only the caret's own blank line
     * lies between, that line is removed.
     */
    private boolean stepOver(Position caret) {
        Position closer = open.getFirst().closer().position();
        if (isInProse(shifted(closer, 1))) {
            // The closing half is inside a string or a comment just now, as after a backslash, so it closes nothing.
            return false;
        }
        if (closer.line() == caret.line() + 1
                && document.line(caret.line()).content().isBlank()
                && closer.column() == document.line(closer.line()).indentation().length()) {
            document.replace(new Position(caret.line(), 0), new Position(closer.line(), 0), "");
            return true;
        }
        return closer.equals(caret);
    }

    private boolean wantsCloser(Position caret, char typed) {
        char before = charAt(shifted(caret, -1));
        boolean quoteFits = document.origin().isScript() && !Character.isLetterOrDigit(before) && before != typed;
        return CLOSES_BEFORE.indexOf(charAt(caret)) >= 0
                && (QUOTES.indexOf(typed) < 0 || quoteFits)
                && !isInProse(caret);
    }

    private boolean isInProse(Position caret) {
        return document.origin().isScript() && document.tokens().isInProse(caret);
    }

    private Selection surround(Selection selection, int kind) {
        Position start = selection.start();
        Position end = selection.end();
        document.asOneStep(() -> {
            document.replace(end, end, CLOSERS.substring(kind, kind + 1));
            document.replace(start, start, OPENERS.substring(kind, kind + 1));
        });
        return new Selection(shifted(start, 1), shifted(end, start.line() == end.line() ? 1 : 0));
    }

    private void forgetThoseNotAround(Position caret) {
        while (!open.isEmpty() && !isAround(open.getFirst(), caret)) {
            Pair left = open.pop();
            left.opener().release();
            left.closer().release();
        }
    }

    private boolean isAround(Pair pair, Position caret) {
        return pair.opener().position().isBefore(caret)
                && !pair.closer().position().isBefore(caret)
                && charAt(pair.opener().position()) == OPENERS.charAt(pair.kind())
                && charAt(pair.closer().position()) == CLOSERS.charAt(pair.kind());
    }

    /** The character at a position, or a space beyond either end of the line. */
    private char charAt(Position position) {
        String content = document.line(position.line()).content();
        return 0 <= position.column() && position.column() < content.length() ? content.charAt(position.column()) : ' ';
    }

    private static Position shifted(Position position, int columns) {
        return new Position(position.line(), position.column() + columns);
    }
}
