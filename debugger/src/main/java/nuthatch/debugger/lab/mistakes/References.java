package nuthatch.debugger.lab.mistakes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Machine;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.machine.Trial;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.ObjectHandle;

/** Finds an {@code sq_addref} that no {@code sq_release} can match any more: its handle has gone, or its VM is closed. */
final class References implements Observer {
    private final Mistakes mistakes;
    private final Wording wording;
    private final Machine machine;

    /** For each object, the calls that took the references which the program still has, in order. */
    private final Map<Object, Deque<ApiCall>> held = new LinkedHashMap<>();

    /** A snippet may end with a reference that its own statements have taken. */
    private final Set<Place> ofStatements = new HashSet<>();

    References(Mistakes mistakes, Wording wording, Machine machine) {
        this.mistakes = mistakes;
        this.wording = wording;
        this.machine = machine;
    }

    @Override
    public void beforeCall(ApiCall call) {
        HostVm v = call.vm();
        if (v != null && call.function().name().equals("sq_close")) {
            held.forEach((object, takers) -> takers.stream()
                    .filter(taker -> Objects.requireNonNull(taker.vm())
                            .fiber()
                            .vm()
                            .equals(v.fiber().vm()))
                    .forEach(taker -> accuse(
                            taker,
                            object,
                            "the VM is closed at line " + call.place().line()
                                    + " with it still held. Call `sq_release` once you are done with the object.")));
        }
    }

    @Override
    public void afterCall(ApiCall call) {
        HostVm v = call.vm();
        if (v == null || !(call.value("object") instanceof ObjectHandle handle)) {
            return;
        }
        if (call.function().name().equals("sq_addref") && v.getReferenceCount(handle) > 0) {
            held.computeIfAbsent(handle.peek(), first -> new ArrayDeque<>()).add(call);
            if (machine.isInSnippet()) {
                ofStatements.add(call.place());
            }
        } else if (call.function().name().equals("sq_release")) {
            held.computeIfPresent(handle.peek(), (object, takers) -> {
                takers.removeLast();
                return takers.isEmpty() ? null : takers;
            });
        }
    }

    @Override
    public void tried(Trial trial, Place place) {
        findLost("after `" + trial.name() + "` has returned at line " + place.line());
    }

    @Override
    public void finished(Place place) {
        findLost("at the end");
    }

    private void findLost(String when) {
        Map<Object, Long> handles = machine.storedValues()
                .filter(ObjectHandle.class::isInstance)
                .collect(Collectors.groupingBy(handle -> ((ObjectHandle) handle).peek(), Collectors.counting()));
        held.forEach(
                (object, takers) -> takers.stream()
                        .limit(Math.max(0, takers.size() - handles.getOrDefault(object, 0L)))
                        .filter(taker -> !ofStatements.contains(taker.place()))
                        .forEach(
                                taker -> accuse(
                                        taker,
                                        object,
                                        when
                                                + " its handle has gone or has been written over, so the object can never be freed. Call `sq_release` before that, on every way out.")));
    }

    private void accuse(ApiCall taker, Object object, String rest) {
        mistakes.add(
                Mistake.Kind.NEVER_RELEASED,
                taker.place(),
                () -> "This takes a reference to " + wording.of(object) + ", and " + rest);
    }
}
