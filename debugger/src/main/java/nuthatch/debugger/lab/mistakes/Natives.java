package nuthatch.debugger.lab.mistakes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Slot;
import nuthatch.debugger.lab.ledger.Touch;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.Activation;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Callback;
import nuthatch.debugger.lab.machine.Machine;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.mistakes.Mistake.Kind;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.typing.Code;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeClosure;
import org.jspecify.annotations.Nullable;

/** Watches what the program's natives read and return. */
final class Natives implements Observer {
    /** One call of a native. */
    private static final class Visit {
        final Fiber fiber;
        final int frame;
        final int top;
        final NativeClosure closure;

        /** The names of the slots that each call has read. A helper's call is another for each of its callers. */
        final Map<List<Place>, Set<String>> reads = new LinkedHashMap<>();

        @Nullable
        ApiCall thrown;

        /** Where it has taken one from the top, as a native without free variables does to count its arguments. */
        @Nullable
        Place counted;

        Visit(Fiber fiber) {
            this.fiber = fiber;
            frame = fiber.depth();
            top = fiber.stack().top();
            closure = (NativeClosure) fiber.frame(0).function();
        }
    }

    private final Mistakes mistakes;
    private final Ledger ledger;
    private final Wording wording;
    private final Machine machine;
    private final Deque<Visit> visits = new ArrayDeque<>();

    /** What each call with a fixed positive index has found there, over all visits. */
    private final Map<Place, Set<String>> fixedReads = new HashMap<>();

    Natives(Mistakes mistakes, Ledger ledger, Wording wording, Machine machine) {
        this.mistakes = mistakes;
        this.ledger = ledger;
        this.wording = wording;
        this.machine = machine;
    }

    @Override
    public void entered(Callback callback) {
        if (callback.isNative()) {
            visits.push(new Visit(callback.vm().fiber()));
        }
    }

    @Override
    public void afterCall(ApiCall call) {
        Visit visit = visits.peek();
        HostVm v = call.vm();
        if (visit == null || v == null || !v.fiber().equals(visit.fiber) || visit.fiber.depth() != visit.frame) {
            return;
        }
        if (call.function().facts().kind() == CFunction.Kind.THROW) {
            visit.thrown = call;
        } else if (call.function().name().equals("sq_reseterror")) {
            visit.thrown = null;
        } else if (call.function().name().equals("sq_gettop") && call.site().use() == Code.ApiCall.Use.LESS_ONE) {
            visit.counted = call.place();
        }
        if (visit.closure.freeVariableCount() > 0) {
            ledger.last().touched().stream()
                    .filter(touch ->
                            !touch.item().index().isEmpty() && touch.slot().pushedAt() == null)
                    .forEach(touch -> read(visit, call, touch));
        }
    }

    private void read(Visit visit, ApiCall call, Touch touch) {
        String name = touch.slot().name();
        List<Place> path = machine.activations().stream().map(Activation::place).toList();
        visit.reads.computeIfAbsent(path, first -> new HashSet<>()).add(name);
        if (!isFixed(call, touch)) {
            return;
        }
        Set<String> seen = fixedReads.computeIfAbsent(call.place(), first -> new HashSet<>());
        seen.add(name);
        boolean declared = touch.index() <= visit.closure.signature().types().size();
        if (seen.contains(Slot.FREE_VARIABLE) && (declared || seen.contains(Slot.ARGUMENT))) {
            accuse(
                    visit,
                    call.place(),
                    "Index " + touch.index()
                            + " is an argument in some calls and a free variable in those with fewer.");
        }
    }

    private static boolean isFixed(ApiCall call, Touch touch) {
        List<ApiFunction.Parameter> parameters = call.function().parameters();
        return IntStream.range(0, parameters.size())
                .anyMatch(position ->
                        parameters.get(position).name().equals(touch.item().index())
                                && call.site().arguments().get(position) instanceof Code.Constant index
                                && (Long) index.value() > 0);
    }

    @Override
    public void returning(Callback callback, Place place, long result) {
        if (!callback.isNative()) {
            return;
        }
        Visit visit = visits.pop();
        String name = "`" + callback.routine().name() + "`";
        ApiCall thrown = visit.thrown;
        NativeCall stack = visit.fiber.stack();
        if (thrown != null && result >= 0) {
            mistakes.add(
                    Kind.THROW_NOT_RETURNED,
                    place,
                    () -> "`" + thrown.function().name() + "` at line "
                            + thrown.place().line() + " only set the last error. "
                            + name + " returns " + result
                            + ", which tells the VM that the call has worked, so nothing is"
                            + " thrown. Return SQ_ERROR.");
        } else if (result > 0
                && stack.top() == visit.top
                && visit.top > 0
                && ledger.inFrame(visit.fiber, visit.top).pushedAt() == null) {
            mistakes.add(
                    Kind.RESULT_NOT_PUSHED,
                    place,
                    () -> name + " returns " + result
                            + " but has pushed nothing, so the caller gets what happens to be on top: "
                            + wording.of(stack.get(-1)) + ", which came as "
                            + (visit.top == 1
                                    ? "`this`"
                                    : "its last "
                                            + ledger.inFrame(visit.fiber, visit.top)
                                                    .name())
                            + ". Push a result, or return 0 for null.");
        }
        checkFreeVariables(visit);
    }

    private void checkFreeVariables(Visit visit) {
        visit.reads.forEach((path, names) -> {
            // One that reads `this` too is walking the whole frame, and means to.
            if (names.equals(Set.of(Slot.ARGUMENT, Slot.FREE_VARIABLE))) {
                accuse(
                        visit,
                        path.get(path.size() - 1),
                        "This reads the arguments, and goes on into the free variables.");
            }
        });
        Place counted = visit.counted;
        boolean knowsOfThem = visit.reads.values().stream().anyMatch(names -> names.contains(Slot.FREE_VARIABLE));
        if (counted != null && visit.closure.freeVariableCount() > 0 && !knowsOfThem) {
            accuse(visit, counted, "`sq_gettop(v) - 1` is not the number of arguments here.");
        }
    }

    private void accuse(Visit visit, Place place, String opening) {
        int free = visit.closure.freeVariableCount();
        mistakes.add(
                Kind.FREE_VARIABLE_AS_ARGUMENT,
                place,
                () -> opening + " Free variables follow the arguments and count toward `sq_gettop`. This native has "
                        + free + ", so its last argument is at `sq_gettop(v) - " + free + "`.");
    }
}
