package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostFile;
import nuthatch.debugger.lab.paths.code.Obstacle;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;

/** Checks each function of a file that uses a stack. */
public final class FileAnalysis {
    /** The work that one function may take beyond its length, in the units of {@link PathWalk#spend}. */
    private static final long FUNCTION_BUDGET = 60_000;

    /** What it may still take once the file's budget is gone. */
    private static final long SMALL_BUDGET = 1_000;

    /** A helper that has cost more than this is not followed again for each call, but summarized. */
    private static final long CHEAP = 3_000;

    /** A function that is too costly is tried again more coarsely. */
    private static final List<PathWalk.Precision> ATTEMPTS =
            List.of(new PathWalk.Precision(8, 36), new PathWalk.Precision(1, 4));

    final FileIndex index;

    private final Set<String> visited = new HashSet<>();
    private final Map<Extent, HelperSummary> summaries = new HashMap<>();
    private final List<FunctionResult> results = new ArrayList<>();
    private long budget;

    private FileAnalysis(HostFile file) {
        index = new FileIndex(file);
        budget = 20 * FUNCTION_BUDGET + 10L * file.source().length();
    }

    /** It needs a deep Java stack. */
    public static List<FunctionResult> of(HostFile file) {
        var analysis = new FileAnalysis(file);
        analysis.checkAll(FunctionDefinition.LAMBDA);
        file.functions().forEach(function -> analysis.checkAll(function.name().replace("~", "")));
        return analysis.results;
    }

    /** What to do instead of following a helper; empty if it can be followed. */
    Optional<HelperSummary> summaryOf(FunctionDefinition helper, boolean insteadOfAnyCall) {
        return Optional.ofNullable(summaries.get(helper.at()))
                .filter(summary -> insteadOfAnyCall || !summary.isWorthFollowing());
    }

    private void checkAll(String name) {
        if (visited.add(name)) {
            for (FunctionDefinition function : index.named(name)) {
                if (index.usesStack(function)) {
                    new TreeSet<>(function.uses().called()).forEach(this::checkAll);
                    results.add(check(function));
                }
            }
        }
    }

    private FunctionResult check(FunctionDefinition function) {
        Optional<Obstacle> obstacle = function.obstacle();
        for (PathWalk.Precision precision : obstacle.isEmpty() ? ATTEMPTS : List.<PathWalk.Precision>of()) {
            try {
                return follow(function, precision);
            } catch (NotFollowed refusal) {
                obstacle = Optional.of(refusal.obstacle);
            }
        }
        summaries.put(function.at(), HelperSummary.UNKNOWN);
        return FunctionResult.notFollowed(function, obstacle.orElseThrow());
    }

    /**
     * The first walk finds out which VMs there are, and leaves out the paths that recurse. If it has met either, a second
     * one knows the VMs from the start, and takes the paths of the first for what a recursive call does.
     */
    private FunctionResult follow(FunctionDefinition function, PathWalk.Precision precision) {
        summaries.remove(function.at());
        PathWalk walk = walk(function, Set.of(), precision);
        List<StackFault> faults = new ExitJudge(walk).faults();
        if (walk.hasLateVm || (walk.hasRecursed && faults.isEmpty())) {
            summaries.put(function.at(), faults.isEmpty() ? HelperSummary.of(walk, false) : HelperSummary.UNKNOWN);
            walk = walk(function, walk.vms, precision);
            faults = new ExitJudge(walk).faults();
        }
        for (StackFault fault : faults) {
            if (fault.state().has(Doubt.MERGED)) {
                throw new NotFollowed(function.at(), PathWalk.TOO_MANY_PATHS);
            }
        }
        // A mistake is reported once, where it is, and not again in each caller.
        summaries.put(
                function.at(),
                faults.isEmpty()
                        ? HelperSummary.of(walk, walk.spent() <= CHEAP && !walk.hasRecursed)
                        : HelperSummary.UNKNOWN);
        return walk.result(faults);
    }

    private PathWalk walk(FunctionDefinition function, Set<String> vms, PathWalk.Precision precision) {
        var walk = new PathWalk(
                this,
                function,
                Math.max(
                        SMALL_BUDGET,
                        Math.min(
                                budget,
                                FUNCTION_BUDGET
                                        + function.end().end()
                                        - function.at().start())),
                precision);
        try {
            walk.run(vms);
        } finally {
            budget -= walk.spent();
        }
        return walk;
    }
}
