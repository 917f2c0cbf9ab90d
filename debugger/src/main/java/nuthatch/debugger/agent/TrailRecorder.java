package nuthatch.debugger.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.stepping.LineStarts;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Instrument;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/** Keeps the last lines that have run, in a ring. */
final class TrailRecorder {
    private static final int LENGTH = 4096;

    record Line(Prototype function, int line, int depth) {}

    private final class LineStart implements Instrument.Callback {
        private final Prototype function;
        private final int line;

        LineStart(Prototype function, int position) {
            this.function = function;
            line = function.code().info(position).line();
        }

        @Override
        public void pass(Fiber fiber, int from, int to) {
            if (isRunning.getAsBoolean()) {
                add(this, fiber.depth());
            }
        }
    }

    private final BooleanSupplier isRunning;
    private final @Nullable LineStart[] starts = new LineStart[LENGTH];
    private final int[] depths = new int[LENGTH];
    private int next;

    /** @param isRunning whether what runs is the script itself, and not the debugger's work */
    TrailRecorder(BooleanSupplier isRunning) {
        this.isRunning = isRunning;
    }

    Map<Integer, Instrument.Callback> callbacksFor(Prototype function) {
        Map<Integer, Instrument.Callback> callbacks = new HashMap<>();
        LineStarts.arrivals(function).stream()
                .forEach(position -> callbacks.put(position, new LineStart(function, position)));
        return callbacks;
    }

    private void add(LineStart start, int depth) {
        // Not storing what is there already saves the JVM's write barrier.
        if (!start.equals(starts[next])) {
            starts[next] = start;
        }
        depths[next] = depth;
        next = (next + 1) & (LENGTH - 1);
    }

    /** Runs a pause at a probe. That comes before the callback of a line, which is to be in the trail meanwhile. */
    void whileArriving(FrameView.Active frame, Runnable pause) {
        int before = next;
        Prototype function = FrameLookup.functionOf(frame);
        if (LineStarts.arrivals(function).get(frame.position())) {
            add(new LineStart(function, frame.position()), frame.index());
        }
        pause.run();
        next = before;
    }

    /** Newest first. */
    List<Line> lines() {
        List<Line> found = new ArrayList<>();
        for (int age = 1; age <= LENGTH; age++) {
            int index = Math.floorMod(next - age, LENGTH);
            LineStart start = starts[index];
            if (start != null) {
                found.add(new Line(start.function, start.line, depths[index]));
            }
        }
        return found;
    }
}
