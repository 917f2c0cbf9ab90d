package nuthatch.debugger.lab.paths.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import nuthatch.debugger.lab.paths.code.Extent;
import org.jspecify.annotations.Nullable;

/** One thing that has happened on a path, with all before it. Two steps are never equal. */
public final class PathStep {
    private final @Nullable PathStep previous;
    private final Extent at;
    private final Supplier<String> sentence;
    private final PathState after;
    private final int number;

    /** The sentence is made only if the path is ever shown. */
    PathStep(@Nullable PathStep previous, Extent at, Supplier<String> sentence, PathState after) {
        this.previous = previous;
        this.at = at;
        this.sentence = sentence;
        this.after = after;
        number = previous == null ? 0 : previous.number + 1;
    }

    public Extent at() {
        return at;
    }

    public String sentence() {
        return sentence.get();
    }

    public PathState after() {
        return after;
    }

    /** Counted from 0. */
    public int number() {
        return number;
    }

    /** From the first step to this one. */
    public List<PathStep> path() {
        List<PathStep> path = new ArrayList<>();
        for (PathStep step = this; step != null; step = step.previous) {
            path.add(step);
        }
        Collections.reverse(path);
        return path;
    }
}
