package nuthatch.debugger.agent;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import nuthatch.debugger.stepping.LineStarts;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/** Keeps the last lines that have run, in a ring. */
final class TrailRecorder {
    private static final int LENGTH = 4096;

    record Line(Prototype function, int line, int depth) {}

    private final Map<Prototype, BitSet> lineStarts = new WeakHashMap<>();
    private final List<@Nullable Prototype> functions = new ArrayList<>(Collections.nCopies(LENGTH, null));
    private final int[] positions = new int[LENGTH];
    private final int[] depths = new int[LENGTH];
    private int next;

    boolean wantsProbe(Prototype function, int position) {
        return lineStarts.computeIfAbsent(function, LineStarts::arrivals).get(position);
    }

    /** A frame at this depth is about to run an instruction. */
    void pass(Prototype function, int position, int depth) {
        if (wantsProbe(function, position)) {
            functions.set(next, function);
            positions[next] = position;
            depths[next] = depth;
            next = (next + 1) % LENGTH;
        }
    }

    /** Newest first. */
    List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (int age = 1; age <= LENGTH; age++) {
            int index = Math.floorMod(next - age, LENGTH);
            Prototype function = functions.get(index);
            if (function != null) {
                int line = function.code().info(positions[index]).line();
                lines.add(new Line(function, line, depths[index]));
            }
        }
        return lines;
    }
}
