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
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Slot;
import nuthatch.debugger.lab.ledger.Touch;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.mistakes.Mistake.Kind;
import nuthatch.vm.api.CFunction;
import org.jspecify.annotations.Nullable;

/** Watches what the program's natives read and return. */
final class Natives implements HostListener {
    /** One call of a native. */
    private static final class Visit {
        final FrameSnapshot frame;
        final Arity arity;

        /** The names of the slots that each call has read. A helper's call is another for each of its callers. */
        final Map<CallSite, Set<String>> reads = new LinkedHashMap<>();

        @Nullable
        ApiCall thrown;

        /** Where it has taken one from the top, as a native without free variables does to count its arguments. */
        @Nullable
        Place counted;

        Visit(NativeEntered entry) {
            frame = entry.frame();
            arity = entry.arity();
        }
    }

    private final Mistakes mistakes;
    private final Ledger ledger;
    private final Deque<Visit> visits = new ArrayDeque<>();

    /** What each call with a fixed positive index has found there, over all visits. */
    private final Map<Place, Set<String>> fixedReads = new HashMap<>();

    Natives(Mistakes mistakes, Ledger ledger) {
        this.mistakes = mistakes;
        this.ledger = ledger;
    }

    @Override
    public void nativeEntered(NativeEntered event) {
        visits.push(new Visit(event));
    }

    @Override
    public void callReturned(CallReturned event) {
        ApiCall call = event.call();
        Visit visit = visits.peek();
        FrameSnapshot frame = event.frame();
        if (visit == null
                || frame == null
                || !frame.thread().equals(visit.frame.thread())
                || frame.depth() != visit.frame.depth()) {
            return;
        }
        if (ledger.last().function().facts().kind() == CFunction.Kind.THROW) {
            visit.thrown = call;
        } else if (call.function().equals("sq_reseterror")) {
            visit.thrown = null;
        } else if (call.function().equals("sq_gettop") && call.site().resultUse() == ResultUse.LESS_ONE) {
            visit.counted = call.place();
        }
        if (visit.arity.freeVariables() > 0) {
            ledger.last().touched().stream()
                    .filter(touch ->
                            !touch.item().index().isEmpty() && touch.slot().pushedAt() == null)
                    .forEach(touch -> read(visit, call, touch));
        }
    }

    private void read(Visit visit, ApiCall call, Touch touch) {
        String name = touch.slot().name();

        visit.reads.computeIfAbsent(call.site(), first -> new HashSet<>()).add(name);
        if (!isFixed(call, touch)) {
            return;
        }
        Set<String> seen = fixedReads.computeIfAbsent(call.place(), first -> new HashSet<>());
        seen.add(name);
        boolean declared = touch.index() <= visit.arity.typed();
        if (seen.contains(Slot.FREE_VARIABLE) && (declared || seen.contains(Slot.ARGUMENT))) {
            accuse(
                    visit,
                    call.place(),
                    "Index " + touch.index()
                            + " is an argument in some calls and a free variable in those with fewer.");
        }
    }

    private static boolean isFixed(ApiCall call, Touch touch) {
        String parameter = touch.item().index();
        return call.site().constants().contains(parameter) && call.number(parameter) > 0;
    }

    @Override
    public void nativeReturned(NativeReturned event) {
        Visit visit = visits.pop();
        FrameSnapshot frame = event.frame();
        int passed = visit.frame.top();
        long result = event.result();
        String name = "`" + event.name() + "`";
        ApiCall thrown = visit.thrown;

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
                && passed > 0
                && ledger.inFrame(frame, passed).pushedAt() == null) {
            mistakes.add(
                    Kind.RESULT_NOT_PUSHED,
                    event.place(),
                    () -> name + " returns " + result
                            + " but has pushed nothing, so the caller gets what happens to be on top: "
                            + Wording.of(frame.get(passed)) + ", which came as "
                            + (passed == 1
                                    ? "`this`"
                                    : "its last "
                                            + ledger.inFrame(frame, passed).name())
                            + ". Push a result, or return 0 for null.");
        }
        checkFreeVariables(visit);
    }

    private void checkFreeVariables(Visit visit) {
        visit.reads.forEach((site, names) -> {
            // One that reads `this` too is walking the whole frame, and means to.
            if (names.equals(Set.of(Slot.ARGUMENT, Slot.FREE_VARIABLE))) {
                accuse(visit, site.place(), "This reads the arguments, and goes on into the free variables.");
            }
        });
        Place counted = visit.counted;
        boolean knowsOfThem = visit.reads.values().stream().anyMatch(names -> names.contains(Slot.FREE_VARIABLE));
        if (counted != null && visit.arity.freeVariables() > 0 && !knowsOfThem) {
            accuse(visit, counted, "`sq_gettop(v) - 1` is not the number of arguments here.");
        }
    }

    private void accuse(Visit visit, Place place, String opening) {
        int free = visit.arity.freeVariables();
        mistakes.add(
                Kind.FREE_VARIABLE_AS_ARGUMENT,
                place,
                () -> opening + " Free variables follow the arguments and count toward `sq_gettop`. This native has "
                        + free + ", so its last argument is at `sq_gettop(v) - " + free + "`.");
    }
}
