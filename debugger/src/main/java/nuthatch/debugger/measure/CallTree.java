package nuthatch.debugger.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds up samples by their chain of calls. */
final class CallTree {
    private static final Routine WHOLE_RUN = Routine.ofNative("all");

    private static final class Node {
        final Map<Routine, Node> callees = new HashMap<>();
        long self;
    }

    private final Node root = new Node();

    /** The chain starts with the outermost call. */
    void add(List<Routine> chain, long time) {
        Node node = root;
        for (Routine routine : chain) {
            node = node.callees.computeIfAbsent(routine, first -> new Node());
        }
        node.self += time;
    }

    Profile.Call root() {
        return freeze(WHOLE_RUN, root);
    }

    private static Profile.Call freeze(Routine routine, Node node) {
        List<Profile.Call> callees = new ArrayList<>();
        node.callees.forEach((callee, inner) -> callees.add(freeze(callee, inner)));
        callees.sort(Comparator.comparingLong(Profile.Call::total).reversed());
        long inCallees = callees.stream().mapToLong(Profile.Call::total).sum();
        return new Profile.Call(routine, node.self, node.self + inCallees, List.copyOf(callees));
    }

    /** A row for each routine that has a count of calls. */
    static List<Profile.Totals> totals(Profile.Call root, Map<Routine, Long> calls) {
        Map<Routine, Long> self = new HashMap<>();
        Map<Routine, Long> total = new HashMap<>();
        root.callees().forEach(call -> sum(call, new HashSet<>(), self, total));
        return calls.keySet().stream()
                .map(routine -> new Profile.Totals(
                        routine,
                        calls.getOrDefault(routine, 0L),
                        self.getOrDefault(routine, 0L),
                        total.getOrDefault(routine, 0L)))
                .sorted(Comparator.comparingLong(Profile.Totals::self)
                        .thenComparingLong(Profile.Totals::total)
                        .thenComparingLong(Profile.Totals::calls)
                        .reversed())
                .toList();
    }

    private static void sum(
            Profile.Call call, Set<Routine> callers, Map<Routine, Long> self, Map<Routine, Long> total) {
        self.merge(call.routine(), call.self(), Long::sum);
        boolean outermost = callers.add(call.routine());
        call.callees().forEach(callee -> sum(callee, callers, self, total));
        if (outermost) {
            total.merge(call.routine(), call.total(), Long::sum);
            callers.remove(call.routine());
        }
    }
}
