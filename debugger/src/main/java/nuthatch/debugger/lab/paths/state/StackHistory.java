package nuthatch.debugger.lab.paths.state;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import nuthatch.debugger.lab.paths.code.Extent;

/**
 * What a path has done to a stack, beyond what is on it now.
 *
 * @param thrown where it has set an error to be thrown
 * @param dip where it first popped a slot of the caller's
 * @param readsCallers whether it has read the value of such a slot
 * @param grownBy the loops that have left any number of slots
 */
public record StackHistory(Optional<Extent> thrown, Optional<Dip> dip, boolean readsCallers, Set<Extent> grownBy) {
    static final StackHistory NONE = new StackHistory(Optional.empty(), Optional.empty(), false, Set.of());

    /**
     * A pop below where the function began.
     *
     * @param isBlind whether it only throws the slot away, where another call would work with it
     * @param cause the last call to have failed before it
     */
    public record Dip(Extent at, boolean isBlind, Optional<Extent> cause) {}

    public StackHistory withThrown(Optional<Extent> at) {
        return new StackHistory(at, dip, readsCallers, grownBy);
    }

    public StackHistory withDip(Dip first) {
        return new StackHistory(thrown, Optional.of(first), readsCallers, grownBy);
    }

    public StackHistory readingCallers() {
        return new StackHistory(thrown, dip, true, grownBy);
    }

    public StackHistory withGrowth(Extent loop) {
        Set<Extent> loops = new HashSet<>(grownBy);
        loops.add(loop);
        return new StackHistory(thrown, dip, readsCallers, loops);
    }
}
