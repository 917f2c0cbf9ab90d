package nuthatch.ide.debugging.timeline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import nuthatch.debugger.session.Timeline;
import nuthatch.debugger.session.Timeline.Mark;

/**
 * Lays a timeline out from 0 to 1. Each mark takes as much room as a tick, since a script without loops or calls runs
 * within one.
 */
record TimelineLayout(Timeline timeline) {
    record Placed(Mark mark, double at) {}

    private record Column(Timeline.Kind kind, long index) {}

    double here() {
        int passed = timeline.passed();
        if (!timeline.inPast()) {
            return 1;
        } else if (passed > 0 && timeline.marks().get(passed - 1).moment().equals(timeline.here())) {
            return placeOf(passed - 1);
        }
        return (timeline.now() - timeline.start() + (passed == 0 ? 0 : passed + 0.5)) / length();
    }

    /** At most one mark of each kind for each of so many columns. */
    List<Placed> marks(int columns) {
        Set<Column> taken = new HashSet<>();
        List<Placed> placed = new ArrayList<>();
        for (int index = 0; index < timeline.marks().size(); index++) {
            Mark mark = timeline.marks().get(index);
            if (taken.add(new Column(mark.kind(), Math.round(placeOf(index) * columns)))) {
                placed.add(new Placed(mark, placeOf(index)));
            }
        }
        return placed;
    }

    /** The mark that has this place to itself, if any. */
    Optional<Mark> markAt(double place) {
        return IntStream.range(0, timeline.marks().size())
                .filter(index -> Math.abs(placeOf(index) - place) * length() <= 0.5)
                .mapToObj(timeline.marks()::get)
                .findFirst();
    }

    long tickAt(double place) {
        long marksBefore = IntStream.range(0, timeline.marks().size())
                .filter(index -> placeOf(index) <= place)
                .count();
        return place >= 1 ? Long.MAX_VALUE : timeline.start() + Math.round(place * length()) - marksBefore;
    }

    /** The shortest distance between two different places on the timeline. */
    double grain() {
        return 1 / length();
    }

    private double placeOf(int index) {
        return (timeline.marks().get(index).moment().tick() - timeline.start() + index + 1) / length();
    }

    private double length() {
        return timeline.end() - timeline.start() + timeline.marks().size() + 1.0;
    }
}
