package nuthatch.debugger.lab.paths.flow;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;

/** What one way through a loop adds to counters, by their keys, and to depths, by their VMs. No amount is 0. */
record LoopStride(Map<String, Long> counters, Map<String, Long> depths) {
    /** Empty if the states differ in anything else. {@code counting} has the keys of the counters. */
    static Optional<LoopStride> between(PathState base, PathState next, Set<String> counting) {
        Map<String, Long> counters = new TreeMap<>();
        Map<String, Long> depths = new TreeMap<>();
        for (String key : Stream.concat(base.variables().keySet().stream(), next.variables().keySet().stream())
                .toList()) {
            Linear step = next.read(key).minus(base.read(key));
            if (!step.isConstant() || (!step.is(0) && !counting.contains(key))) {
                return Optional.empty();
            }
            counters.put(key, step.constant());
        }
        for (String vm : next.stacks().keySet()) {
            Linear step = next.stack(vm).depth().minus(base.stack(vm).depth());
            if (!step.isConstant()
                    || !next.stack(vm).history().equals(base.stack(vm).history())) {
                return Optional.empty();
            }
            depths.put(vm, step.constant());
        }
        counters.values().removeIf(step -> step == 0);
        depths.values().removeIf(step -> step == 0);
        return base.doubts().equals(next.doubts()) ? Optional.of(new LoopStride(counters, depths)) : Optional.empty();
    }

    /** Whether it is the same as a known one, or only moves the same lone counter by another amount. */
    boolean addsNothingTo(LoopStride known) {
        return equals(known)
                || (depths.isEmpty()
                        && known.depths.isEmpty()
                        && counters.size() == 1
                        && counters.keySet().equals(known.counters.keySet()));
    }
}
