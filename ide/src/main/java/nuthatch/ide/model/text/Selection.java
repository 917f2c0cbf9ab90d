package nuthatch.ide.model.text;

import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;

/** The text between where a selection began and where the caret is. */
public record Selection(Position anchor, Position caret) {
    public static Selection at(Position caret) {
        return new Selection(caret, caret);
    }

    public Position start() {
        return anchor.isBefore(caret) ? anchor : caret;
    }

    public Position end() {
        return anchor.isBefore(caret) ? caret : anchor;
    }

    /** The lines that it touches, but for one at whose very start it ends. */
    public LineRange lines() {
        boolean endsBeforeLine = end().column() == 0 && end().line() > start().line();
        return new LineRange(start().line(), endsBeforeLine ? end().line() - 1 : end().line());
    }

    public boolean isEmpty() {
        return anchor.equals(caret);
    }
}
