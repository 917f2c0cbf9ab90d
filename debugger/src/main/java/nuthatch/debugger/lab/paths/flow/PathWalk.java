package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;
import nuthatch.debugger.lab.paths.state.StackHistory;
import nuthatch.debugger.lab.paths.state.ValueRange;

/** One walk along all paths of a function, and what is noticed on the way. */
final class PathWalk {

    static final String TOO_MANY_PATHS = "it has too many paths";

    private static final int MOST_DEPTHS_SHOWN = 16;

    /** How many states of one depth are kept for a point. */
    private static final int MOST_SHOWN = 4;

    /** How deeply helpers are entered, and about how many states are kept apart at one point. */
    record Precision(int helpers, int states) {}

    /** A lambda, with the object that was {@code this} where it was made. */
    record Closure(FunctionDefinition function, String self) {}

    /** A call at which a path has found the wrong slot, with the depth then, and the loop whose leavings it has met. */
    record Misnamed(StackFault fault, String site, Linear depth, boolean byCount, Optional<Extent> loop) {}

    final FileAnalysis analysis;
    final FileIndex index;
    final FunctionDefinition function;
    final Precision precision;

    /** The names of the VMs that API calls have worked on. */
    final Set<String> vms = new LinkedHashSet<>();

    final Set<String> unknownCalls = new LinkedHashSet<>();
    final Map<String, Closure> closures = new HashMap<>();
    /** The class of each object that a constructor of this file has made. */
    final Map<String, String> objects = new HashMap<>();
    /** The keys of the variables that are added to or subtracted from. */
    final Set<String> counters = new HashSet<>();

    /** The pushes of the slots that some path pops and throws away. */
    final Set<Extent> discarded = new HashSet<>();

    final Set<Extent> loopHeaders = new HashSet<>();
    final List<PathJump> exits = new ArrayList<>();
    final List<Misnamed> misnamed = new ArrayList<>();
    /** For the site of each call, the depths at which its slots were not wrong. */
    final Map<String, Set<Linear>> wellNamed = new HashMap<>();
    /** For each loop that leaves more and more, a path through two rounds. */
    final Map<Extent, PathState> growing = new LinkedHashMap<>();
    /** For each pop below the start, paths that lead to it. */
    final Map<StackHistory.Dip, PathState> dips = new LinkedHashMap<>();

    /** Where errors are set by helpers that report them as the API does, and whose results are looked at. */
    final Set<Extent> testedErrors = new HashSet<>();
    /** The texts of the keys that have been stored under. */
    final Set<String> storedKeys = new HashSet<>();

    final List<StackFault> unowned = new ArrayList<>();
    /** How many paths have been given up, as ones that cannot happen or do not come back. */
    int ruledOut;

    boolean hasPushed;
    /** Whether a call has worked with a slot that is not known to be the function's own. */
    boolean usesOthersSlots;

    boolean hasRecursed;
    /** Whether it has come upon a VM that unknown code may have had before. */
    boolean hasLateVm;

    boolean hasCalledUnknown;

    private final long budget;
    private final Map<Integer, Map<List<Linear>, List<PathState>>> states = new HashMap<>();
    private long spent;

    PathWalk(FileAnalysis analysis, FunctionDefinition function, long budget, Precision precision) {
        this.analysis = analysis;
        this.index = analysis.index;
        this.function = function;
        this.budget = budget;
        this.precision = precision;
    }

    void run(Set<String> knownVms) {
        PathState start = PathState.EMPTY;
        for (FunctionDefinition.Parameter parameter : function.parameters()) {
            String key = parameter.variable().key();
            start = parameter.variable().isVm() ? start.with(key, start.stack(key)) : start;
        }
        for (String vm : knownVms) {
            start = start.with(vm, start.stack(vm));
        }
        if (index.isNative(function)) {
            Linear top = start.stack(FileIndex.vmOf(function).orElseThrow()).base();
            start = start.assume(top, ValueRange.atLeast(1)).orElseThrow();
        }
        start = start.step(function.at(), () -> "`" + function.title() + "` begins.");
        exits.addAll(new StatementWalker(this, WalkedFrame.first(function)).body(start));
    }

    /** Counts the work of one step from a state, and ends the walk if there has been too much. */
    void spend(PathState state) {
        spent += 1 + state.weight() / 8;
        if (spent > budget) {
            throw new NotFollowed(function.at(), TOO_MANY_PATHS);
        }
    }

    long spent() {
        return spent;
    }

    String quote(Extent at) {
        return "`" + index.file.quote(at) + "`";
    }

    /** Remembers how the stacks can be after a char of the function's own code. */
    void show(WalkedFrame frame, int offset, List<PathState> reached) {
        if (!frame.isFirst()) {
            return;
        }
        for (PathState state : reached) {
            if (!state.has(Doubt.UNCHECKED_FAILURE)) {
                Map<List<Linear>, List<PathState>> byDepths =
                        states.computeIfAbsent(offset, any -> new LinkedHashMap<>());
                if (byDepths.size() < MOST_DEPTHS_SHOWN) {
                    List<PathState> alike = byDepths.computeIfAbsent(
                            state.stacks().keySet().stream().map(state::depthOf).toList(), any -> new ArrayList<>());
                    if (alike.size() < MOST_SHOWN
                            && alike.stream().noneMatch(other -> other.stacks().equals(state.stacks()))) {
                        alike.add(state);
                    }
                }
            }
        }
    }

    FunctionResult result(List<StackFault> faults) {
        SortedMap<Integer, List<PathState>> shown = new TreeMap<>();
        states.forEach((offset, byDepths) -> shown.put(
                offset, byDepths.values().stream().flatMap(List::stream).toList()));
        return new FunctionResult(
                function, Optional.empty(), faults, shown, List.copyOf(vms), List.copyOf(unknownCalls));
    }
}
