package nuthatch.debugger.lab.mistakes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.Arity;
import nuthatch.debugger.lab.event.CallSite;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.NativeEntered;
import nuthatch.debugger.lab.event.HostEvent.NativeReturned;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.debugger.lab.mistakes.Mistake.Kind;
import nuthatch.debugger.lab.tracking.SlotTracker;
import nuthatch.debugger.lab.tracking.StackOperand;
import nuthatch.debugger.lab.tracking.TrackedSlot;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.api.CFunction;
import org.jspecify.annotations.Nullable;

/** Watches what the program's natives read and return. */
final class NativeFunctionCheck implements HostListener {
    /** One call of a native. */
    private static final class Invocation {
        final FrameSnapshot frame;
        final Arity arity;

        /** The names of the slots that each call has read. A call inside a helper counts separately for each caller of the helper. */
        final Map<CallSite, Set<String>> reads = new LinkedHashMap<>();

        @Nullable
        ApiCall thrown;

        /** Where it has computed {@code sq_gettop(v) - 1}, which counts the arguments only if there are no free variables. */
        @Nullable
        HostPosition counted;

        Invocation(NativeEntered entry) {
            frame = entry.frame();
            arity = entry.arity();
        }
    }

    private final MistakeFinder mistakes;
    private final SlotTracker tracker;
    private final Deque<Invocation> invocations = new ArrayDeque<>();

    /** What each call with a fixed positive index has found there, over all invocations. */
    private final Map<HostPosition, Set<String>> fixedReads = new HashMap<>();

    NativeFunctionCheck(MistakeFinder mistakes, SlotTracker tracker) {
        this.mistakes = mistakes;
        this.tracker = tracker;
    }

    @Override
    public void nativeEntered(NativeEntered event) {
        invocations.push(new Invocation(event));
    }

    @Override
    public void callReturned(CallReturned event) {
        ApiCall call = event.call();
        Invocation invocation = invocations.peek();
        FrameSnapshot frame = event.frame();
        if (invocation == null
                || frame == null
                || !frame.thread().equals(invocation.frame.thread())
                || frame.depth() != invocation.frame.depth()) {
            return;
        }
        if (tracker.last().function().facts().kind() == CFunction.Kind.THROW) {
            invocation.thrown = call;
        } else if (call.function().equals("sq_reseterror")) {
            invocation.thrown = null;
        } else if (call.function().equals("sq_gettop") && call.site().resultUse() == ResultUse.LESS_ONE) {
            invocation.counted = call.place();
        }
        if (invocation.arity.freeVariables() > 0) {
            tracker.last().operands().stream()
                    .filter(operand ->
                            !operand.item().index().isEmpty() && operand.slot().pushedAt() == null)
                    .forEach(operand -> read(invocation, call, operand));
        }
    }

    private void read(Invocation invocation, ApiCall call, StackOperand operand) {
        String name = operand.slot().name();

        invocation.reads.computeIfAbsent(call.site(), first -> new HashSet<>()).add(name);
        if (!isFixed(call, operand)) {
            return;
        }
        Set<String> seen = fixedReads.computeIfAbsent(call.place(), first -> new HashSet<>());
        seen.add(name);
        boolean declared = operand.index() <= invocation.arity.typed();
        if (seen.contains(TrackedSlot.FREE_VARIABLE) && (declared || seen.contains(TrackedSlot.ARGUMENT))) {
            report(
                    invocation,
                    call.place(),
                    "Index " + operand.index()
                            + " is an argument in some calls and a free variable in those with fewer.");
        }
    }

    private static boolean isFixed(ApiCall call, StackOperand operand) {
        String parameter = operand.item().index();
        return call.site().constants().contains(parameter) && call.number(parameter) > 0;
    }

    @Override
    public void nativeReturned(NativeReturned event) {
        Invocation invocation = invocations.pop();
        FrameSnapshot frame = event.frame();
        int passed = invocation.frame.top();
        long result = event.result();
        String name = "`" + event.name() + "`";
        ApiCall thrown = invocation.thrown;

        if (thrown != null && result >= 0) {
            mistakes.add(
                    Kind.THROW_NOT_RETURNED,
                    event.place(),
                    () -> "`" + thrown.function() + "` at line "
                            + thrown.place().line() + " only set the last error. "
                            + name + " returns " + result
                            + ", which tells the VM that the call has worked, so nothing is"
                            + " thrown. Return SQ_ERROR.");
        } else if (result > 0
                && frame.top() == passed
                && passed > 1
                && tracker.inFrame(frame, passed).pushedAt() == null) {
            // With nothing but `this` in the frame, this is how a method returns it.
            mistakes.add(
                    Kind.RESULT_NOT_PUSHED,
                    event.place(),
                    () -> name + " returns " + result
                            + " but has pushed nothing, so the caller gets what happens to be on top: "
                            + Wording.of(frame.get(passed)) + ", which came as its last "
                            + tracker.inFrame(frame, passed).name()
                            + ". Push a result, or return 0 for null.");
        }
        checkFreeVariables(invocation);
    }

    private void checkFreeVariables(Invocation invocation) {
        invocation.reads.forEach((site, names) -> {
            // A call that also reads `this` is walking the whole frame on purpose.
            if (names.equals(Set.of(TrackedSlot.ARGUMENT, TrackedSlot.FREE_VARIABLE))) {
                report(invocation, site.place(), "This reads the arguments, and goes on into the free variables.");
            }
        });
        HostPosition counted = invocation.counted;
        boolean knowsOfThem =
                invocation.reads.values().stream().anyMatch(names -> names.contains(TrackedSlot.FREE_VARIABLE));
        if (counted != null && invocation.arity.freeVariables() > 0 && !knowsOfThem) {
            report(invocation, counted, "`sq_gettop(v) - 1` is not the number of arguments here.");
        }
    }

    private void report(Invocation invocation, HostPosition place, String opening) {
        int free = invocation.arity.freeVariables();
        mistakes.add(
                Kind.FREE_VARIABLE_AS_ARGUMENT,
                place,
                () -> opening + " Free variables follow the arguments and count toward `sq_gettop`. This native has "
                        + free + ", so its last argument is at `sq_gettop(v) - " + free + "`.");
    }
}
