package nuthatch.debugger.lab.mistakes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Slot;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.machine.Trial;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.Fiber;
import org.jspecify.annotations.Nullable;

/**
 * Finds values that a host leaves on its own stack. What a native leaves, the VM drops.
 *
 * <p>A snippet may well end with what it has built, so there only the signs of an unfinished call count: a closure that
 * has been called, or a root table that has been used.
 */
final class Leftovers implements Observer {
    /** When one line has left this many closures, it will go on. */
    private static final int PILE = 3;

    private final Mistakes mistakes;
    private final Ledger ledger;
    private final Wording wording;
    private final boolean isSnippet;
    private final Set<Place> accused = new HashSet<>();

    /** The VM on which the Lab makes calls of its own, each of which {@link Balance} looks at. */
    private @Nullable HostVm ofTrials;

    Leftovers(Mistakes mistakes, Ledger ledger, Wording wording, boolean isSnippet) {
        this.mistakes = mistakes;
        this.ledger = ledger;
        this.wording = wording;
        this.isSnippet = isSnippet;
    }

    @Override
    public void beforeCall(ApiCall call) {
        HostVm v = call.vm();
        if (v != null && call.function().name().equals("sq_close") && !v.isClosed()) {
            report(v.fiber().vm().mainFiber(), call.place(), 1, "The VM is closed with values still on its stack: ");
        }
    }

    @Override
    public void afterCall(ApiCall call) {
        HostVm v = call.vm();
        if (v != null
                && call.function().facts().kind() == CFunction.Kind.CALL
                && !v.equals(ofTrials)
                && !mistakes.has(Mistake.Kind.LEFT_BEHIND, call.place())
                && slots(v.fiber())
                                .filter(slot -> call.place().equals(slot.calledAt()))
                                .count()
                        >= PILE) {
            report(
                    v.fiber(),
                    call.place(),
                    2,
                    "The stack grows with every call made here, since `sq_call` does not pop its closure: ");
        }
    }

    @Override
    public void trying(Trial trial) {
        ofTrials = trial.vm();
    }

    @Override
    public void finished(Place place) {

        for (HostVm v : ledger.vms()) {
            boolean unfinishedCall = slots(v.fiber()).anyMatch(slot -> slot.calledAt() != null || slot.isUsedRoot());
            if (!v.isClosed() && !v.equals(ofTrials) && (!isSnippet || unfinishedCall)) {
                report(v.fiber(), place, 1, "The code ends with values still on the stack: ");
            }
        }
    }

    private Stream<Slot> slots(Fiber fiber) {
        return IntStream.rangeClosed(1, fiber.depth() > 0 ? 0 : fiber.stack().top())
                .mapToObj(index -> ledger.inFrame(fiber, index));
    }

    /** Names the places that have left at least so many values, unless they have been named before. */
    private void report(Fiber fiber, Place place, int least, String opening) {
        Map<Place, List<Object>> left = new LinkedHashMap<>();
        List<Slot> slots = slots(fiber).toList();
        for (int index = 0; index < slots.size(); index++) {
            Place pusher = slots.get(index).pushedAt();
            if (pusher != null && !accused.contains(pusher)) {
                left.computeIfAbsent(pusher, first -> new ArrayList<>())
                        .add(fiber.stack().get(index + 1));
            }
        }
        left.values().removeIf(values -> values.size() < least);
        if (!left.isEmpty()) {
            accused.addAll(left.keySet());
            mistakes.add(
                    Mistake.Kind.LEFT_BEHIND,
                    place,
                    () -> opening + listed(left)
                            + ". Pop what you push, or the stack of a long-running host fills up.");
        }
    }

    private String listed(Map<Place, List<Object>> left) {
        List<String> parts = new ArrayList<>();
        left.forEach((pusher, values) -> {
            boolean alike = values.stream().allMatch(values.get(0)::equals);
            String what = values.size() == 1
                    ? wording.of(values.get(0))
                    : alike ? wording.of(values.get(0)) + " " + values.size() + " times" : values.size() + " values";
            parts.add(what + " from line " + pusher.line());
        });
        return Wording.some(parts);
    }
}
