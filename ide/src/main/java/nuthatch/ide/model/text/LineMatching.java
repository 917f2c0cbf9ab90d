package nuthatch.ide.model.text;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Says where the lines of one version of a text are in another. Lines that occur once in each, and in the same order,
 * are taken as the same line, and the rest keep their distance from those. The cost is that of a sort.
 */
public final class LineMatching {
    private static final int REPEATED = -1;

    private final List<Line> before;
    private final List<Line> after;
    private final NavigableMap<Integer, Integer> anchors = new TreeMap<>();

    /** The end of a chain of matches whose lines rise in both versions. */
    private record Link(int from, int to, @Nullable Link previous) {}

    public LineMatching(Text before, Text after) {
        this.before = before.lines();
        this.after = after.lines();
        Map<String, Integer> inBefore = places(this.before);
        Map<String, Integer> inAfter = places(this.after);
        // For each length, the chain that ends earliest, by the line at which it ends.
        var chains = new TreeMap<Integer, Link>();
        for (int from = 0; from < this.before.size(); from++) {
            String content = this.before.get(from).content();
            int to = inAfter.getOrDefault(content, REPEATED);
            if (to != REPEATED && inBefore.getOrDefault(content, REPEATED) == from) {
                Map.Entry<Integer, Link> shorter = chains.lowerEntry(to);
                chains.tailMap(to, false).pollFirstEntry();
                chains.put(to, new Link(from, to, shorter == null ? null : shorter.getValue()));
            }
        }
        for (Link link = chains.isEmpty() ? null : chains.lastEntry().getValue();
                link != null;
                link = link.previous()) {
            anchors.put(link.from(), link.to());
        }
    }

    public int lineAfter(int line) {
        Map.Entry<Integer, Integer> above = requireNonNullElse(anchors.floorEntry(line), Map.entry(0, 0));
        Map.Entry<Integer, Integer> below =
                requireNonNullElse(anchors.ceilingEntry(line), Map.entry(before.size() - 1, after.size() - 1));
        int fromAbove = Math.min(below.getValue(), above.getValue() + line - above.getKey());
        int fromBelow = Math.max(above.getValue(), below.getValue() + line - below.getKey());
        return !isAlike(line, fromAbove) && isAlike(line, fromBelow) ? fromBelow : fromAbove;
    }

    private boolean isAlike(int from, int to) {
        return before.get(from).content().equals(after.get(to).content());
    }

    private static Map<String, Integer> places(List<Line> lines) {
        var places = new HashMap<String, Integer>();
        for (int index = 0; index < lines.size(); index++) {
            places.merge(lines.get(index).content(), index, (first, second) -> REPEATED);
        }
        return places;
    }
}
