package nuthatch.ide.text;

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

    public boolean isEmpty() {
        return anchor.equals(caret);
    }
}
