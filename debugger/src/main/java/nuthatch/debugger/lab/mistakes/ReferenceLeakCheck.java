package nuthatch.debugger.lab.mistakes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.CallSite;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.Finished;
import nuthatch.debugger.lab.event.HostEvent.VmClosing;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.syntax.Type;

/** Finds an {@code sq_addref} that no {@code sq_release} can match any more: its handle has gone, or its VM is closed. */
final class ReferenceLeakCheck implements HostListener {
    /** A reference that the program has taken and not released. */
    private record Held(ValueSnapshot object, int vm, CallSite site) {}

    private final MistakeFinder mistakes;

    /** The references to each object, in the order in which they were taken. */
    private final Map<Object, Deque<Held>> held = new LinkedHashMap<>();

    ReferenceLeakCheck(MistakeFinder mistakes) {
        this.mistakes = mistakes;
    }

    @Override
    public void vmClosing(VmClosing event) {
        held.values().stream()
                .flatMap(Deque::stream)
                .filter(reference -> reference.vm() == event.frame().thread().vm())
                .forEach(reference -> report(
                        reference,
                        "the VM is closed at line " + event.place().line()
                                + " with it still held. Call `sq_release` once you are done with the object."));
    }

    @Override
    public void callReturned(CallReturned event) {
        ApiCall call = event.call();
        FrameSnapshot frame = call.frame();
        ValueSnapshot object = call.arguments().get("object");
        if (frame == null || object == null) {
            return;
        }
        if (call.function().startsWith("sq_addref") && isCounted(object)) {
            held.computeIfAbsent(object.key(), first -> new ArrayDeque<>())
                    .add(new Held(object, frame.thread().vm(), call.site()));
        } else if (call.function().startsWith("sq_release")) {
            held.computeIfPresent(object.key(), (key, references) -> {
                references.removeLast();
                return references.isEmpty() ? null : references;
            });
        }
    }

    private static boolean isCounted(ValueSnapshot value) {
        return value instanceof ValueSnapshot.ObjectRef || value.type() == Type.STRING;
    }

    @Override
    public void finished(Finished event) {
        List<ValueSnapshot> handles = event.handles();
        if (handles != null) {
            findLost(handles);
        }
    }

    /**
     * Reports the references for which no handle is left. Those that a snippet's own statements have taken are excused.
     */
    private void findLost(List<ValueSnapshot> handles) {
        Map<Object, Long> counts =
                handles.stream().collect(Collectors.groupingBy(ValueSnapshot::key, Collectors.counting()));
        String fate = "at the end its handle has gone or has been written over, so the object can never be freed."
                + " Call `sq_release` before that, on every way out.";
        held.forEach((key, references) -> references.stream()
                .limit(Math.max(0, references.size() - counts.getOrDefault(key, 0L)))
                .filter(reference -> !reference.site().inSnippet())
                .forEach(reference -> report(reference, fate)));
    }

    private void report(Held reference, String fate) {
        mistakes.add(
                Mistake.Kind.NEVER_RELEASED,
                reference.site().place(),
                () -> "This takes a reference to " + Wording.of(reference.object()) + ", and " + fate);
    }
}
