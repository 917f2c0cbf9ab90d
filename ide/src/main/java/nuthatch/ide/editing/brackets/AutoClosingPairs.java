package nuthatch.ide.editing.brackets;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.TextMarker;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Brackets;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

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
    /** Those around the carets, the newest and so the innermost first. */
    private final Deque<Pair> open = new ArrayDeque<>();

    AutoClosingPairs(Document document) {
        this.document = document;
    }

    Optional<Selection> type(Selection selection, char typed) {
        Position caret = selection.caret();
        Pair inner = innermost(caret);
        if (selection.isEmpty() && inner != null && CLOSERS.charAt(inner.kind()) == typed && stepOver(inner, caret)) {
            return Optional.of(Selection.at(shifted(inner.closer().position(), 1)));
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

    /** Call it before each key. A pair that the carets have left is from then on like any other text. */
    void forgetThoseNotAround(List<Selection> selections) {
        for (Iterator<Pair> pairs = open.iterator(); pairs.hasNext(); ) {
            Pair pair = pairs.next();
            if (selections.stream().noneMatch(each -> isAround(pair, each.caret()))) {
                pairs.remove();
                pair.opener().release();
                pair.closer().release();
            }
        }
    }

    /** Removes both halves of a pair that has only just been typed. */
    Optional<Selection> backspace(Selection selection) {
        Position caret = selection.caret();
        Pair pair = innermost(caret);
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
    private boolean stepOver(Pair pair, Position caret) {
        Position closer = pair.closer().position();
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

    private @Nullable Pair innermost(Position caret) {
        return open.stream().filter(pair -> isAround(pair, caret)).findFirst().orElse(null);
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
