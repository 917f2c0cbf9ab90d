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
public final class Change {
    private final Snippet snippet;
    private final @Nullable Supplier<FrameView> frame;
    private final @Nullable Supplier<Place> place;

    Change(Heap heap, Snippet snippet, @Nullable FrameView frame, @Nullable Place place) {
        this.snippet = snippet;
        this.frame = frame == null ? null : lasting(heap, frame);
        this.place = place == null ? null : lasting(heap, place);
    }

    /** Gives the value of the code. */
    public Object make(Evaluator evaluator) {
        return evaluator.execute(snippet, frame == null ? null : frame.get(), place == null ? null : place.get());
    }

    private static Supplier<FrameView> lasting(Heap heap, FrameView frame) {
        if (frame instanceof FrameView.After after) {
            Supplier<FrameView> active = lasting(heap, after.frame());
            return () ->
                    new FrameView.After((FrameView.Active) active.get(), after.position(), after.declarationLine());
        } else if (frame instanceof FrameView.Active active) {
            Supplier<Object> fiber = lastingValue(heap, active.fiber());
            return () -> new FrameView.Active((Fiber) fiber.get(), active.index());
        }
        Supplier<Object> generator = lastingValue(heap, ((FrameView.Parked) frame).generator());
        return () -> ((Generator) generator.get()).frame();
    }

    private static Supplier<Place> lasting(Heap heap, Place place) {
        if (place instanceof Member member) {
            Supplier<Object> owner = lastingValue(heap, member.owner());
            Supplier<Object> key = lastingValue(heap, member.key());
            return () -> new Member((HeapObject) owner.get(), key.get());
        } else if (place instanceof Place.Captured captured) {
            Supplier<Object> cell = lastingValue(heap, captured.cell());
            return () -> new Place.Captured(captured.name(), captured.type(), (Cell) cell.get());
        }
        Place.Local local = (Place.Local) place;
        Supplier<FrameView> frame = lasting(heap, local.frame());
        return () -> new Place.Local(local.name(), local.type(), frame.get(), local.register());
    }

    private static Supplier<Object> lastingValue(Heap heap, Object value) {
        if (value instanceof HeapObject object) {
            TrackedObject lasting = heap.follow(object);
            return () -> Objects.requireNonNull(lasting.get());
        }
        return () -> value;
    }
}
