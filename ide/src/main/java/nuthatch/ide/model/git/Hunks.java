package nuthatch.ide.model.git;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds where two texts differ, at a cost that grows no faster than their length. */
final class Hunks {
    /** Enough for some 2,000 lines that have moved, or that are added or deleted and have equals in the other text. */
    private static final int MOST_STEPS = 4_000_000;

    private final List<String> old;
    private final List<Hunk> found = new ArrayList<>();
    private int oldNext;
    private int next;

    private Hunks(List<String> old, int head) {
        this.old = old;
        oldNext = head;
        next = head;
    }

    /** In order. Where the comparison would take too long, all from the first difference to the last is one hunk. */
    static List<Hunk> between(List<String> old, List<String> now) {
        int shorter = Math.min(old.size(), now.size());
        int head = 0;
        while (head < shorter && old.get(head).equals(now.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && old.get(old.size() - 1 - tail).equals(now.get(now.size() - 1 - tail))) {
            tail++;
        }
        var hunks = new Hunks(old, head);
        hunks.matchAll(head, old.subList(head, old.size() - tail), now.subList(head, now.size() - tail));
        hunks.match(old.size() - tail, now.size() - tail);
        return List.copyOf(hunks.found);
    }

    /** A line that only one side has can match nothing. Leaving those out makes a rewritten file cheap. */
    private void matchAll(int head, List<String> before, List<String> after) {
        int[] left = indicesAlsoIn(after, before);
        int[] right = indicesAlsoIn(before, after);
        var budget = new Budget();
        List<Change> changes;
        try {
            changes = new ArrayList<>(new MyersDiff<String>(budget::equal)
                    .computeDiff(linesAt(left, before), linesAt(right, after), budget));
        } catch (Spent tooLong) {
            return;
        }
        changes.sort(Comparator.comparingInt(change -> change.startOriginal));
        int leftAt = 0;
        int rightAt = 0;
        for (Change change : changes) {
            while (leftAt < change.startOriginal) {
                match(head + left[leftAt++], head + right[rightAt++]);
            }
            leftAt = change.endOriginal;
            rightAt = change.endRevised;
        }
        while (leftAt < left.length) {
            match(head + left[leftAt++], head + right[rightAt++]);
        }
    }

    /** Notes that two lines are the same. What lies between them and the last such pair is a hunk. */
    private void match(int oldLine, int line) {
        if (oldNext < oldLine || next < line) {
            found.add(new Hunk(next, line, old.subList(oldNext, oldLine)));
        }
        oldNext = oldLine + 1;
        next = line + 1;
    }

    private static int[] indicesAlsoIn(List<String> other, List<String> lines) {
        Set<String> wanted = new HashSet<>(other);
        return IntStream.range(0, lines.size())
                .filter(index -> wanted.contains(lines.get(index)))
                .toArray();
    }

    private static List<String> linesAt(int[] indices, List<String> lines) {
        return IntStream.of(indices).mapToObj(lines::get).toList();
    }

    private static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Counts the comparisons, and the diagonals that each round of the algorithm visits. */
    private static final class Budget implements DiffAlgorithmListener {
        private long steps;

        boolean equal(String one, String other) {
            steps++;
            return one.equals(other);
        }

        @Override
        public void diffStep(int round, int most) {
            steps += round;
            if (steps > MOST_STEPS + most) {
                throw new Spent();
            }
        }

        @Override
        public void diffStart() {}

        @Override
        public void diffEnd() {}
    }
}
