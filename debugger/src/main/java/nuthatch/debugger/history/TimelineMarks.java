package nuthatch.debugger.history;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Timeline.Kind;
import nuthatch.debugger.session.Timeline.Mark;

/** The marks of a timeline. If there are too many, some are dropped, evenly over the whole run. */
final class TimelineMarks {
    private static final int MOST = 2000;

    private record Stretch(Kind kind, long index) {}

    private final List<Mark> marks = new ArrayList<>();
    private final Set<Stretch> taken = new HashSet<>();

    /**
     * The run is cut into stretches of this many ticks, each of which keeps one mark of each kind. While it is 0, all
     * marks are kept.
     */
    private long grain;

    void add(Mark mark) {
        // A pause in the present can be come back to, and is then marked again.
        boolean repeated = !marks.isEmpty() && marks.get(marks.size() - 1).equals(mark);
        if (!repeated && claim(mark)) {
            marks.add(mark);
        }
        while (marks.size() > MOST) {
            grain = Math.max(1, grain * 2);
            keep(moment -> true);
        }
    }

    /** Drops the marks that fail the test, and those for which their stretch has no room. */
    void keep(Predicate<Moment> wanted) {
        List<Mark> all = List.copyOf(marks);
        marks.clear();
        taken.clear();
        for (Mark mark : all) {
            if (wanted.test(mark.moment()) && claim(mark)) {
                marks.add(mark);
            }
        }
    }

    List<Mark> since(long tick) {
        return marks.stream().filter(mark -> mark.moment().tick() >= tick).toList();
    }

    private boolean claim(Mark mark) {
        return grain == 0 || taken.add(new Stretch(mark.kind(), mark.moment().tick() / grain));
    }
}
