package nuthatch.debugger.inspect;

import java.util.HashMap;
import java.util.Map;
import nuthatch.vm.heap.TrackedObject;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Finds the variables that are in scope around a closure, whether it has captured them or not. One is alive while its
 * scope lasts in a frame of any thread or generator, and afterwards for as long as a closure that has captured it. It
 * is always that of the call, and of the round of a loop, in which the closure was made.
 */
public final class OuterVariables {
    public sealed interface Result {}

    /** The place is a {@link Lvalue.Captured} if the variable has a cell, and else a {@link Lvalue.Local} */
    public record Alive(Lvalue.Named place) implements Result {}

    /** The reason is for the user, and reads as a refusal. */
    public record Lost(String reason) implements Result {}

    /** No variable of that name is in scope. */
    public record Undeclared() implements Result {}

    private static final int MOST_REMEMBERED = 1000;

    private final Vm vm;
    private final boolean isForOneMoment;

    /** The cells found for top-level variables, so that a condition need not search the heap at every hit. */
    private final Map<EnclosingVariable, TrackedObject> topLevelCells = new HashMap<>();

    private @Nullable LiveVariables keptSearch;

    /** For use at any time. */
    OuterVariables(Vm vm) {
        this(vm, false);
    }

    private OuterVariables(Vm vm, boolean isForOneMoment) {
        this.vm = vm;
        this.isForOneMoment = isForOneMoment;
    }

    /** For many questions before any script code runs. It searches the heap only once. */
    public static OuterVariables forOneMoment(Vm vm) {
        return new OuterVariables(vm, true);
    }

    /** It may search the whole heap, and changes nothing. */
    public Result find(Closure closure, String name) {
        Lvalue.Named captured = NameLookup.captured(closure, name);
        if (captured != null) {
            return new Alive(captured);
        }
        EnclosingVariable variable = EnclosingVariable.named(name, closure);
        if (variable == null) {
            return closure.origin() == null && NameLookup.isDeclaredAround(closure.prototype(), name)
                    ? lost(name, "which was made before debugging began")
                    : new Undeclared();
        }
        Lvalue.Named place = placeOf(variable);
        if (place != null) {
            return new Alive(place);
        }
        return lost(name, variable.isInLoop() ? "and its loop may have left that round" : "and its scope has ended");
    }

    private static Lost lost(String name, String circumstance) {
        return new Lost("'" + ByteStrings.toText(name) + "' was not captured by this function, " + circumstance);
    }

    /** The frame of the top level that a closure comes from, if that is running. */
    @Nullable
    FrameView topLevelOf(Closure closure) {
        Closure.Origin origin = closure.origin();
        while (origin != null && origin.outer() != null) {
            origin = origin.outer();
        }
        FrameView frame = origin == null ? null : runningFrameThatMade(origin);
        return frame != null && NameLookup.isTopLevel(FrameLookup.functionOf(frame)) ? frame : null;
    }

    private Lvalue.@Nullable Named placeOf(EnclosingVariable variable) {
        FrameView frame = runningFrameThatMade(variable.origin());
        Lvalue.Named place = frame == null ? null : variable.in(frame);
        if (place != null || (frame != null && !variable.isEverCaptured())) {
            return place;
        }
        TrackedObject known = topLevelCells.get(variable);
        if (known != null && known.get() instanceof Cell cell) {
            return new Lvalue.Captured(variable.local().name(), variable.local().type(), cell);
        }
        place = search().placeOf(variable);
        if (!isForOneMoment
                && place instanceof Lvalue.Captured captured
                && variable.origin().outer() == null
                && topLevelCells.size() < MOST_REMEMBERED) {
            topLevelCells.put(variable, vm.heap().follow(captured.cell()));
        }
        return place;
    }

    private LiveVariables search() {
        LiveVariables live = keptSearch == null ? new LiveVariables(vm) : keptSearch;
        keptSearch = isForOneMoment ? live : null;
        return live;
    }

    private @Nullable FrameView runningFrameThatMade(Closure.Origin origin) {
        for (Fiber fiber = vm.runningFiber(); fiber != null; fiber = fiber.parent()) {
            for (int level = 0; level < fiber.depth(); level++) {
                Closure.Origin latest = fiber.frame(level).latestOrigin();
                if (latest != null && latest.call().equals(origin.call())) {
                    return fiber.frame(level);
                }
            }
        }
        return null;
    }
}
