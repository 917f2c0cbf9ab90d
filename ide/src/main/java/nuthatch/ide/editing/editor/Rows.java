package nuthatch.ide.editing.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import nuthatch.ide.model.text.Bisection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;

/**
 * Which line each row of an editor shows. The lines of a fold have no row: they are left out of the control, so they
 * cost nothing to lay out, and the caret cannot get into them.
 */
final class Rows {
    /** The folds, in order and without overlaps. The first line of each stays in sight. */
    private List<LineRange> folds = List.of();
    /** For each fold, how many lines the folds before it hide. A last element has the total. */
    private int[] hiddenBefore = {0};

    List<LineRange> folds() {
        return folds;
    }

    void setFolds(List<LineRange> inOrder) {
        folds = List.copyOf(inOrder);
        hiddenBefore = new int[folds.size() + 1];
        for (int index = 0; index < folds.size(); index++) {
            hiddenBefore[index + 1] = hiddenBefore[index] + folds.get(index).count() - 1;
        }
    }

    int lineAt(int row) {
        return row + hiddenBefore[countWhile(index -> folds.get(index).first() - hiddenBefore[index] < row)];
    }

    /** The row of a line. For a hidden line, it is the row of its fold. */
    int rowOf(int line) {
        int shown = linesWith(line).first();
        return shown - hiddenBefore[countWhile(index -> folds.get(index).first() < shown)];
    }

    /** All the lines that share a row with a line: those of its fold, or only itself. */
    LineRange linesWith(int line) {
        int index = countWhile(each -> folds.get(each).last() < line);
        return index < folds.size() && folds.get(index).first() <= line ? folds.get(index) : new LineRange(line, line);
    }

    /** Folds for some ranges, with one for those that share a line. */
    static List<LineRange> joined(Stream<LineRange> ranges) {
        var folds = new ArrayList<LineRange>();
        ranges.sorted(Comparator.comparingInt(LineRange::first)).forEach(next -> {
            LineRange previous = folds.isEmpty() ? null : folds.get(folds.size() - 1);
            if (previous != null && next.first() <= previous.last()) {
                folds.set(folds.size() - 1, new LineRange(previous.first(), Math.max(previous.last(), next.last())));
            } else {
                folds.add(next);
            }
        });
        return folds;
    }

    /** Whether an edit reaches into a fold, or breaks its first line, so that it has to open. */
    static boolean opens(Edit edit, LineRange fold) {
        Position end = edit.removedEnd();
        boolean onFirstLine = end.line() == fold.first()
                && edit.start().line() == end.line()
                && edit.insertedEnd().line() == end.line();
        return !onFirstLine && edit.start().line() <= fold.last() && new Position(fold.first(), 0).isBefore(end);
    }

    /** Moves the folds over an edit that opens none of them. */
    void move(Edit edit) {
        int added = edit.insertedEnd().line() - edit.removedEnd().line();
        if (added != 0) {
            setFolds(folds.stream()
                    .map(fold -> fold.first() < edit.removedEnd().line()
                            ? fold
                            : new LineRange(fold.first() + added, fold.last() + added))
                    .toList());
        }
    }

    /** Counts the folds that pass a test, by bisection. Once a fold fails the test, all later ones must. */
    private int countWhile(IntPredicate test) {
        return Bisection.firstWhere(folds.size(), test.negate());
    }
}
