package nuthatch.vm.stdlib.async;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Table;

/**
 * One entry of a {@link Trace}.
 *
 * @param omitted how many more variables the frame had
 */
record TraceFrame(Role role, String function, String source, int line, List<TraceVariable> variables, int omitted) {
    enum Role {
        /** It was on the stack at the throw. */
        ACTIVE,
        /** It was waiting, and the fault has ended it. */
        AWAITING,
        /** The async function whose future is reported. */
        TASK_ROOT,
        /** The call of that function. */
        LAUNCH
    }

    private static final int MOST_CAPTURED = 8;
    private static final int MOST_LOCALS = 16;

    TraceFrame(Role role, String function, String source, int line) {
        this(role, function, source, line, List.of(), 0);
    }

    static TraceFrame of(FrameView frame) {
        boolean parked = frame instanceof FrameView.Parked;
        Role role = parked ? Role.AWAITING : Role.ACTIVE;
        if (!(frame.function() instanceof Closure closure)) {
            return new TraceFrame(role, frame.functionName(), frame.sourceName(), frame.line());
        }
        List<TraceVariable> variables = new ArrayList<>();
        int count = 0;
        List<Cell> cells = closure.cells();
        for (int index = 0; index < cells.size(); index++) {
            // For a waiting frame, Quirrel leaves out what still lives on another function's stack.
            if ((!parked || cells.get(index).owner() == null) && count++ < MOST_CAPTURED) {
                variables.add(TraceVariable.of(closure.freeVariableName(index), true, closure.freeVariable(index)));
            }
        }
        List<LocalVariable> locals = frame.locals();
        for (LocalVariable local : locals.subList(0, Math.min(locals.size(), MOST_LOCALS))) {
            variables.add(TraceVariable.of(local.name(), false, frame.reportedValue(local.register())));
        }
        int line = reportedLine(closure, frame.position());
        int omitted = count + locals.size() - variables.size();
        return new TraceFrame(role, frame.functionName(), frame.sourceName(), line, variables, omitted);
    }

    /** Where a task comes from: its function, and the frame that is calling it unless that is a native's. */
    static List<TraceFrame> origin(Closure function, FrameView caller) {
        FunctionHeader header = function.prototype().header();
        TraceFrame root =
                new TraceFrame(Role.TASK_ROOT, header.name(), header.source().name(), header.line());
        if (!(caller.function() instanceof Closure closure)) {
            return List.of(root);
        }
        // Quirrel gives the line of the instruction after the call.
        int line = reportedLine(closure, caller.position() + 1);
        return List.of(root, new TraceFrame(Role.LAUNCH, closure.name(), caller.sourceName(), line));
    }

    private static int reportedLine(Closure closure, int position) {
        return closure.prototype().code().info(position).reportedLine();
    }

    Table toTable(Heap heap) {
        Table table = new Table(heap, 4);
        table.put("func", function);
        table.put("source", source);
        table.put("line", (long) line);
        if (role == Role.AWAITING) {
            table.put("awaited", true);
        } else if (role != Role.ACTIVE) {
            table.put("kind", role == Role.TASK_ROOT ? "taskroot" : "launched");
        }
        if (!variables.isEmpty()) {
            Array locals = new Array(heap, variables.size());
            variables.forEach(variable -> locals.add(variable.toTable(heap)));
            table.put("locals", locals);
        }
        if (omitted > 0) {
            table.put("localsMore", (long) omitted);
        }
        return table;
    }
}
