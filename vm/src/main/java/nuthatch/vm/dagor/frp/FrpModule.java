package nuthatch.vm.dagor.frp;

import java.util.List;
import java.util.function.Consumer;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Job;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import org.jspecify.annotations.Nullable;

/** The module {@code frp}, and what the main loop needs of it. */
public final class FrpModule {
    private static final String NOT_TIMED = " Nuthatch only keeps the number, and times nothing.";

    private final Graph graph;

    private FrpModule(Graph graph) {
        this.graph = graph;
    }

    public static Object exports(Fiber fiber, Host host) {
        Table exports = Builtin.table(fiber.vm().heap(), new FrpModule(Graph.create(fiber.vm(), host)).functions());
        exports.put("Watched", WatchedClass.CLASS.in(fiber));
        exports.put("Computed", ComputedClass.CLASS.in(fiber));
        exports.put("FRP_INITIAL", ComputedClass.INITIAL);
        return exports;
    }

    /** Whether an {@link #update} would do anything. */
    public static boolean hasUpdates(Vm vm) {
        Graph graph = Graph.existing(vm);
        return graph != null && graph.hasUpdates();
    }

    /** Whether a change is being passed on, so that an {@link #update} cannot begin. */
    public static boolean isPropagating(Vm vm) {
        Graph graph = Graph.existing(vm);
        return graph != null && graph.propagation.isInProgress();
    }

    /** Ends a change whose calls have been dropped. The Computeds that were running keep their old values. */
    public static void recover(Vm vm) {
        Graph graph = Graph.existing(vm);
        if (graph != null) {
            graph.recover();
        }
    }

    /** The update that a game makes in each frame. {@code frames} is how many have passed since the last. */
    public static Job update(long frames) {
        return Job.step(fiber -> {
            Graph graph = Graph.existing(fiber.vm());
            return graph == null ? Job.done() : graph.propagation.update(fiber, frames);
        });
    }

    /** For a debugger: the Computed that a function is computing now, or the observable that it is being told of. */
    public static @Nullable Instance observableServedBy(Vm vm, Callable function) {
        Graph graph = Graph.existing(vm);
        if (graph == null) {
            return null;
        }
        Computed computing = graph.propagation.computing();
        Observable served = computing != null && computing.function.equals(function)
                ? computing
                : graph.notifications.sourceFor(function);
        return served == null ? null : served.instance;
    }

    static void logError(Fiber fiber, String message) {
        ErrorLog.addWithCallStack(fiber, "[frp:error] ", message);
    }

    private List<Builtin> functions() {
        FrpSettings settings = graph.settings;
        return List.of(
                new Builtin(
                        "update_deferred(): null",
                        "Does what a game does each frame: computes the stale Computeds that are in use, and calls the"
                                + " subscribers of all that has changed.",
                        call -> update(1).run(call, done -> 0)),
                new Builtin(
                        "recalc_all_computed_values(): null",
                        "Has every Computed computed again, whether or not its sources have changed.",
                        call -> graph.propagation.recomputeAll().run(call, done -> 0)),
                new Builtin(
                        "gather_graph_stats(): table",
                        "Counts the observables that are alive, and their subscribers. Its times are all 0.",
                        this::statistics),
                new Builtin(
                        "register_stub_observable_class(cls: class): null",
                        "Lets the instances of a class count as sources of a Computed.",
                        setting(call -> settings.stubClasses.put(call.plain(2), true))),
                new Builtin(
                        "set_subscriber_validation(val: bool): null",
                        "Chooses whether an error is logged when a subscriber sets an observable.",
                        setting(call -> settings.changing().checksSubscribers = call.isTrue(2))),
                new Builtin(
                        "make_all_observables_immutable(val: bool): null",
                        "Chooses whether the values given to a Watched from now on are frozen, except inside mutate.",
                        setting(call -> settings.changing().freezesValues = call.isTrue(2))),
                Sqrat.function(
                        "warn_on_deprecated_methods(on: bool)",
                        "Chooses whether reading .value logs an error, as it does at first.",
                        setting(call -> settings.changing().reportsDeprecated = call.isTrue(2))),
                new Builtin(
                        "set_slow_update_threshold_usec(val: int): null",
                        "Sets how long updates may take before a game complains." + NOT_TIMED,
                        setting(call -> settings.changing().slowUpdate = (int) call.integer(2))),
                new Builtin(
                        "get_slow_update_threshold_usec(): int",
                        "Gives how many microseconds updates may take before a game complains.",
                        call -> call.returnsInteger(settings.slowUpdate)),
                new Builtin(
                        "set_slow_subscriber_threshold_usec(val: int): null",
                        "Sets how long a subscriber may take before a game complains." + NOT_TIMED,
                        setting(call -> settings.changing().slowSubscriber = (int) call.integer(2))),
                new Builtin(
                        "get_slow_subscriber_threshold_usec(): int",
                        "Gives how many microseconds a subscriber may take before a game complains.",
                        call -> call.returnsInteger(settings.slowSubscriber)),
                new Builtin(
                        "this_subscriber_call_may_take_up_to_usec(val: int): null",
                        "Allows the running subscriber more time in a game. Outside a subscriber it logs an error.",
                        setting(this::requireSubscriber)));
    }

    private static NativeFunction setting(Consumer<NativeCall> change) {
        return call -> {
            change.accept(call);
            return 0;
        };
    }

    private void requireSubscriber(NativeCall call) {
        if (graph.notifications.source() == null) {
            ErrorLog.add(
                    call.fiber(),
                    "[FRP] `this_subscriber_call_may_take_up_to_usec()` called outside of any subscriber");
        }
    }

    private int statistics(NativeCall call) {
        List<Observable> all = graph.all();
        Table counts = new Table(call.heap());
        for (boolean computed : List.of(false, true)) {
            String kind = computed ? "computed" : "watched";
            List<Observable> some = all.stream()
                    .filter(each -> (each instanceof Computed) == computed)
                    .toList();
            long unsubscribed =
                    some.stream().filter(each -> each.subscribers.isEmpty()).count();
            long unobserved = some.stream().filter(each -> !each.isObserved()).count();
            counts.put(kind + "Total", (long) some.size());
            counts.put(kind + "Unused", computed ? unobserved : unsubscribed);
            counts.put(kind + "Unsubscribed", unsubscribed);
        }
        counts.put(
                "totalSubscribers",
                all.stream().mapToLong(each -> each.subscribers.size()).sum());
        counts.put("slotsAllocated", (long) graph.mostAlive());
        counts.put("slotsFree", (long) graph.mostAlive() - all.size());
        counts.put("computedRecalcs", graph.propagation.recomputations());
        counts.put("deferredQueueSize", (long) graph.changedCount());
        counts.put("totalWatchers", 0L);
        for (String time : List.of("UsedComputed", "UnusedComputed", "Subscribers", "Trigger", "UpdateDeferred")) {
            counts.put("usec" + time, 0L);
        }
        return call.returns(counts);
    }
}
