package nuthatch.ide.model.text;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nuthatch.vm.analysis.text.Edit;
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

    /** Where it is after an edit. Text that is inserted at either end of a range stays outside it. */
    public Selection movedBy(Edit edit) {
        if (!isEmpty() && !edit.start().isBefore(end())) {
            return this;
        }
        return new Selection(edit.move(anchor), edit.move(caret));
    }

    /**
     * Joins the selections that overlap, and each bare caret with what it touches. The order is kept, and a joined one
     * has the place and the direction of its last part.
     */
    public static List<Selection> merged(List<Selection> selections) {
        var byPlace = new TreeMap<Integer, Selection>();
        int open = -1;
        for (int index : inTextOrder(selections)) {
            Selection next = selections.get(index);
            Selection before = byPlace.get(open);
            if (before != null && before.runsInto(next)) {
                byPlace.remove(open);
                Selection later = index > open ? next : before;
                Position end = before.end().isBefore(next.end()) ? next.end() : before.end();
                next = later.caret.isBefore(later.anchor)
                        ? new Selection(end, before.start())
                        : new Selection(before.start(), end);
                open = Math.max(open, index);
            } else {
                open = index;
            }
            byPlace.put(open, next);
        }
        return List.copyOf(byPlace.values());
    }

    /** The indexes of some selections, from that of the first in the text to that of the last. */
    public static List<Integer> inTextOrder(List<Selection> selections) {
        return IntStream.range(0, selections.size())
                .boxed()
                .sorted(Comparator.comparing(index -> selections.get(index).start()))
                .toList();
    }

    private boolean runsInto(Selection next) {
        return next.start().isBefore(end()) || (next.start().equals(end()) && (isEmpty() || next.isEmpty()));
    }

    public boolean isEmpty() {
        return anchor.equals(caret);
    }
}
