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
    private static final ProfiledFunction WHOLE_RUN = ProfiledFunction.ofNative("all");

    private static final class Node {
        final Map<ProfiledFunction, Node> callees = new HashMap<>();
        long self;
    }

    private final Node root = new Node();

    /** The chain starts with the outermost call. */
    void add(List<ProfiledFunction> chain, long time) {
        Node node = root;
        for (ProfiledFunction function : chain) {
            node = node.callees.computeIfAbsent(function, first -> new Node());
        }
        node.self += time;
    }

    Profile.Call root() {
        return freeze(WHOLE_RUN, root);
    }

    private static Profile.Call freeze(ProfiledFunction function, Node node) {
        List<Profile.Call> callees = new ArrayList<>();
        node.callees.forEach((callee, inner) -> callees.add(freeze(callee, inner)));
        callees.sort(Comparator.comparingLong(Profile.Call::total).reversed());
        long inCallees = callees.stream().mapToLong(Profile.Call::total).sum();
        return new Profile.Call(function, node.self, node.self + inCallees, List.copyOf(callees));
    }

    /** A row for each function that has a count of calls. */
    static List<Profile.Totals> totals(Profile.Call root, Map<ProfiledFunction, Long> calls) {
        Map<ProfiledFunction, Long> self = new HashMap<>();
        Map<ProfiledFunction, Long> total = new HashMap<>();
        root.callees().forEach(call -> sum(call, new HashSet<>(), self, total));
        return calls.keySet().stream()
                .map(function -> new Profile.Totals(
                        function,
                        calls.getOrDefault(function, 0L),
                        self.getOrDefault(function, 0L),
                        total.getOrDefault(function, 0L)))
                .sorted(Comparator.comparingLong(Profile.Totals::self)
                        .thenComparingLong(Profile.Totals::total)
                        .thenComparingLong(Profile.Totals::calls)
                        .reversed())
                .toList();
    }

    private static void sum(
            Profile.Call call,
            Set<ProfiledFunction> callers,
            Map<ProfiledFunction, Long> self,
            Map<ProfiledFunction, Long> total) {
        self.merge(call.function(), call.self(), Long::sum);
        boolean outermost = callers.add(call.function());
        call.callees().forEach(callee -> sum(callee, callers, self, total));
        if (outermost) {
            total.merge(call.function(), call.total(), Long::sum);
            callers.remove(call.function());
        }
    }
}
