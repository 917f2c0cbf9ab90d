package nuthatch.ide.editing.editor;

import java.util.function.IntFunction;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;

/** Where the keys that move a caret take it. None leads into a fold or a surrogate pair. */
public final class Motions {
    /** As in the stylesheet. */
    private static final int TAB_SIZE = 4;

    private enum Kind {
        SPACE,
        WORD,
        SYMBOL
    }

    private final Document document;
    private final IntFunction<LineRange> linesWith;

    /** The function gives the lines of the fold that a line is in, or only that line. */
    public Motions(Document document, IntFunction<LineRange> linesWith) {
        this.document = document;
        this.linesWith = linesWith;
    }

    public static boolean isInWord(int character) {
        return Character.isLetterOrDigit(character) || character == '_';
    }

    /** The word that a position is in or touches, or else an empty selection there. */
    public Selection wordAt(Position position) {
        return new Selection(skipBack(position, Kind.WORD), skipOn(position, Kind.WORD));
    }

    /** How many characters' widths lie before a position. */
    public int widthBefore(Position position) {
        return content(position).substring(0, position.column()).codePoints().reduce(0, Motions::widen);
    }

    /** The place at a width, some rows down or up. Past the first or the last row, it is on that row. */
    public Position rowsFrom(Position position, int rows, int width) {
        int line = position.line();
        for (int step = 0; step < Math.abs(rows); step++) {
            line = rows < 0 ? lineAbove(line) : lineBelow(line);
        }
        String content = document.line(line).content();
        int column = 0;
        for (int passed = 0; column < content.length() && passed < width; ) {
            passed = widen(passed, content.codePointAt(column));
            column = content.offsetByCodePoints(column, 1);
        }
        return new Position(line, column);
    }

    Position left(Position position) {
        if (position.column() > 0) {
            return new Position(position.line(), content(position).offsetByCodePoints(position.column(), -1));
        }
        return position.line() == 0 ? position : document.endOf(lineAbove(position.line()));
    }

    Position right(Position position) {
        if (position.column() < content(position).length()) {
            return new Position(position.line(), content(position).offsetByCodePoints(position.column(), 1));
        }
        int below = lineBelow(position.line());
        return below == position.line() ? position : new Position(below, 0);
    }

    /** The start of the word, or run of symbols, before a position. */
    Position wordLeft(Position position) {
        Position from = skipBack(position, Kind.SPACE);
        if (from.column() == 0) {
            return from.equals(position) ? left(position) : from;
        }
        return skipBack(from, kindOf(content(from).codePointBefore(from.column())));
    }

    /** The end of the word, or run of symbols, after a position. */
    Position wordRight(Position position) {
        Position from = skipOn(position, Kind.SPACE);
        if (from.column() == content(from).length()) {
            return from.equals(position) ? right(position) : from;
        }
        return skipOn(from, kindOf(content(from).codePointAt(from.column())));
    }

    Position endOfText() {
        return document.endOf(linesWith.apply(document.lineCount() - 1).first());
    }

    private int lineAbove(int line) {
        return linesWith.apply(Math.max(0, line - 1)).first();
    }

    private int lineBelow(int line) {
        int next = linesWith.apply(line).last() + 1;
        return next < document.lineCount() ? next : line;
    }

    private Position skipBack(Position position, Kind kind) {
        String content = content(position);
        int column = position.column();
        while (column > 0 && kindOf(content.codePointBefore(column)) == kind) {
            column = content.offsetByCodePoints(column, -1);
        }
        return new Position(position.line(), column);
    }

    private Position skipOn(Position position, Kind kind) {
        String content = content(position);
        int column = position.column();
        while (column < content.length() && kindOf(content.codePointAt(column)) == kind) {
            column = content.offsetByCodePoints(column, 1);
        }
        return new Position(position.line(), column);
    }

    private String content(Position position) {
        return document.line(position.line()).content();
    }

    private static Kind kindOf(int character) {
        if (isInWord(character)) {
            return Kind.WORD;
        }
        return Character.isWhitespace(character) ? Kind.SPACE : Kind.SYMBOL;
    }

    private static int widen(int width, int character) {
        return character == '\t' ? width + TAB_SIZE - width % TAB_SIZE : width + 1;
    }
}
