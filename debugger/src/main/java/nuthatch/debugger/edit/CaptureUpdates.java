package nuthatch.debugger.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.Lvalue;
import nuthatch.debugger.inspect.OuterVariables;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.HotSwap;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** Finds, for each closure that exists, the variables that its function's new code captures. */
final class CaptureUpdates {
    private record Update(Closure closure, List<Cell> cells) {}

    private final Vm vm;
    private final LiveCode live;
    private final OuterVariables outer;
    private final List<Update> updates = new ArrayList<>();

    CaptureUpdates(Vm vm, LiveCode live) {
        this.vm = vm;
        this.live = live;
        outer = OuterVariables.forOneMoment(vm);
    }

    /** Call it before the code is replaced. It may make cells. */
    void plan(Recompilation script, FunctionPairs pairs) throws CannotSwap {
        Map<String, Cell> functions = new HashMap<>();
        for (FunctionPair pair : pairs.all()) {
            if (pair.kind() != FunctionPair.Kind.SAME) {
                for (Closure closure : live.closuresOf(pair.old())) {
                    updates.add(new Update(closure, cellsOf(closure, pair, script, functions)));
                }
            }
        }
    }

    private List<Cell> cellsOf(Closure closure, FunctionPair pair, Recompilation script, Map<String, Cell> functions)
            throws CannotSwap {
        if (pair.defaults() != FunctionPair.ANY_DEFAULTS
                && pair.defaults() != closure.defaults().size()) {
            throw new CannotSwap(describe(pair) + " has other default values than its closure was made with");
        }
        List<Cell> cells = new ArrayList<>();
        for (Capture capture : pair.fresh().code().captures()) {
            OuterVariables.Result found = outer.find(closure, capture.name());
            Cell cell = found instanceof OuterVariables.Alive alive
                    ? cellOf(alive.place())
                    : functions.computeIfAbsent(capture.name(), name -> cellOfFunction(script, name));
            if (cell == null) {
                throw new CannotSwap(describe(pair) + " now uses " + ByteStrings.toText(capture.name())
                        + ", which it did not capture when its closure was made, and which no longer exists");
            }
            cells.add(cell);
        }
        return cells;
    }

    private static String describe(FunctionPair pair) {
        FunctionHeader header = pair.fresh().header();
        return (header.name().startsWith("(") ? "the function" : ByteStrings.toText(header.name())) + " at "
                + CannotSwap.place(header.source(), header.line());
    }

    private static @Nullable Cell cellOf(Lvalue.Named place) {
        if (place instanceof Lvalue.Captured captured) {
            return captured.cell();
        }
        Lvalue.Local local = (Lvalue.Local) place;
        return FrameLookup.live(local.frame()) instanceof FrameView.Active frame
                ? HotSwap.capture(frame, local.register())
                : null;
    }

    /** A module's function outlives its variable if it is exported. That variable never changes, so a new cell will do. */
    private @Nullable Cell cellOfFunction(Recompilation script, String name) {
        Prototype function = script.functionBoundTo(name);
        List<Closure> plain = function == null
                ? List.of()
                : live.closuresOf(function).stream()
                        .filter(closure -> closure.environment() == null && closure.base() == null)
                        .toList();
        return plain.size() == 1 ? new Cell(vm.heap(), plain.get(0)) : null;
    }

    /** Call it after the code has been replaced. */
    void carryOut() {
        updates.forEach(update -> HotSwap.recapture(update.closure, update.cells));
    }
}
