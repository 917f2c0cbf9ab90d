package nuthatch.ide.editing.complete;

import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;

/** The placeholders of the snippet that is being filled in, if any. Each stop is one or more ranges, which get the same text. */
final class TabStops {
    private final List<List<Selection>> stops = new ArrayList<>();
    private int current;

    boolean isActive() {
        return !stops.isEmpty();
    }

    /** Begins on other stops, and answers with the first. */
    List<Selection> begin(List<List<Selection>> all) {
        end();
        stops.addAll(all);
        return step(0);
    }

    /** Answers with the stop that is to be selected. To reach the last is the end. */
    List<Selection> step(int direction) {
        current = Math.max(0, current + direction);
        List<Selection> stop = stops.get(current);
        if (current == stops.size() - 1) {
            end();
        }
        return stop;
    }

    void end() {
        stops.clear();
        current = 0;
    }

    boolean isCurrent(Selection selection) {
        return isActive() && stops.get(current).contains(selection);
    }

    /** Whether a caret is on a line of the current stop. */
    boolean isNear(Position caret) {
        return isActive()
                && stops.get(current).stream()
                        .anyMatch(range -> range.start().line() <= caret.line()
                                && caret.line() <= range.end().line());
    }

    /** The ranges that lie within a line. */
    List<Selection> on(int line) {
        return stops.stream()
                .flatMap(List::stream)
                .filter(range -> range.start().line() == line && range.end().line() == line)
                .toList();
    }

    /** What is typed at either end of the current stop becomes a part of it. An edit across the end of any is the end. */
    void move(Edit edit) {
        if (stops.stream().flatMap(List::stream).anyMatch(range -> overlaps(edit, range) && !isWithin(edit, range))) {
            end();
        }
        for (int index = 0; index < stops.size(); index++) {
            boolean grows = index == current;
            stops.set(
                    index,
                    stops.get(index).stream()
                            .map(range -> grows && isWithin(edit, range)
                                    ? new Selection(range.start(), edit.move(range.end()))
                                    : range.movedBy(edit))
                            .toList());
        }
    }

    private static boolean overlaps(Edit edit, Selection range) {
        return edit.start().isBefore(range.end()) && range.start().isBefore(edit.removedEnd());
    }

    private static boolean isWithin(Edit edit, Selection range) {
        return !edit.start().isBefore(range.start()) && !range.end().isBefore(edit.removedEnd());
    }
}
