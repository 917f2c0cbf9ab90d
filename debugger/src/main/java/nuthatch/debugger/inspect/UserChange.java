package nuthatch.debugger.inspect;

import java.util.Objects;
import java.util.function.Supplier;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.TrackedObject;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import org.jspecify.annotations.Nullable;

/** Code from the prompt, or an assignment, in a form that can be carried out again at the same moment of a replay. */
public final class UserChange {
    private final Snippet snippet;
    private final @Nullable Supplier<FrameView> frame;
    private final @Nullable Supplier<Lvalue> place;

    UserChange(Heap heap, Snippet snippet, @Nullable FrameView frame, @Nullable Lvalue place) {
        this.snippet = snippet;
        this.frame = frame == null ? null : tracked(heap, frame);
        this.place = place == null ? null : tracked(heap, place);
    }

    /** Gives the value of the code. */
    public Object make(SnippetEvaluator evaluator) {
        return evaluator.execute(snippet, frame == null ? null : frame.get(), place == null ? null : place.get());
    }

    private static Supplier<FrameView> tracked(Heap heap, FrameView frame) {
        if (frame instanceof FrameView.After after) {
            Supplier<FrameView> active = tracked(heap, after.frame());
            return () ->
                    new FrameView.After((FrameView.Active) active.get(), after.position(), after.declarationLine());
        } else if (frame instanceof FrameView.Active active) {
            Supplier<Object> fiber = trackedValue(heap, active.fiber());
            return () -> new FrameView.Active((Fiber) fiber.get(), active.index());
        }
        Supplier<Object> generator = trackedValue(heap, ((FrameView.Parked) frame).generator());
        return () -> ((Generator) generator.get()).frame();
    }

    private static Supplier<Lvalue> tracked(Heap heap, Lvalue place) {
        if (place instanceof Member member) {
            Supplier<Object> owner = trackedValue(heap, member.owner());
            Supplier<Object> key = trackedValue(heap, member.key());
            return () -> new Member((HeapObject) owner.get(), key.get());
        } else if (place instanceof Lvalue.Captured captured) {
            Supplier<Object> cell = trackedValue(heap, captured.cell());
            return () -> new Lvalue.Captured(captured.name(), captured.type(), (Cell) cell.get());
        }
        Lvalue.Local local = (Lvalue.Local) place;
        Supplier<FrameView> frame = tracked(heap, local.frame());
        return () -> new Lvalue.Local(local.name(), local.type(), frame.get(), local.register());
    }

    private static Supplier<Object> trackedValue(Heap heap, Object value) {
        if (value instanceof HeapObject object) {
            TrackedObject tracked = heap.follow(object);
            return () -> Objects.requireNonNull(tracked.get());
        }
        return () -> value;
    }
}
