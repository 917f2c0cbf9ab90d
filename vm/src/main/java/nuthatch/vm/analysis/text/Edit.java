package nuthatch.vm.analysis.text;

/** One text put in the place of another. Both keep their line endings, so the inverse restores every byte. */
public record Edit(Position start, Text removed, Text inserted) {
    /** In the text before the edit. */
    public Position removedEnd() {
        return removed.endFrom(start);
    }

    /** In the text after the edit. */
    public Position insertedEnd() {
        return inserted.endFrom(start);
    }

    public Edit inverse() {
        return new Edit(start, inserted, removed);
    }

    /**
     * Where a position is after the edit. Text inserted at it pushes it along. If its own text was removed, it stays as
     * near to its old line and column as the inserted text allows.
     */
    public Position move(Position position) {
        if (position.isBefore(start)) {
            return position;
        }
        Position oldEnd = removedEnd();
        Position newEnd = insertedEnd();
        if (position.line() > oldEnd.line()) {
            return new Position(position.line() + newEnd.line() - oldEnd.line(), position.column());
        }
        if (!position.isBefore(oldEnd)) {
            return new Position(newEnd.line(), position.column() + newEnd.column() - oldEnd.column());
        }
        if (!position.isBefore(newEnd)) {
            return newEnd;
        }
        int index = position.line() - start.line();
        int lineEnd = (index == 0 ? start.column() : 0)
                + inserted.lines().get(index).content().length();
        return new Position(position.line(), Math.min(position.column(), lineEnd));
    }
}
