package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import nuthatch.debugger.inspect.VariableUses.FramePosition;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.KnownName;
import nuthatch.debugger.session.LineValue;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Matches;
import nuthatch.debugger.session.PartialName;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.StackFrame;
import nuthatch.vm.dagor.frp.FrpModule;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeSlot;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Answers questions about a VM that stands still. Only {@link #execute} and {@link #assign} change it. */
public final class Inspector {
    private final Vm vm;
    private final Sources sources;
    private final SnippetEvaluator evaluator;
    private final Handles handles;
    private final VariableTrees variables;
    private final PausedThreads threads;

    private final Map<FrameView, StackFrame> frames = new HashMap<>();
    private final Set<FrameView.Active> slotsSeen = new HashSet<>();
    private final Map<Source, VariableUses> uses = new HashMap<>();
    private Function<UserChange, Object> changer;
    private PreviousStack lastStop = new PreviousStack();
    private List<StackFrame> past = List.of();
    private @Nullable ValueNode outcome;

    public Inspector(Vm vm, Sources sources, SnippetEvaluator evaluator, Handles handles) {
        this.vm = vm;
        this.sources = sources;
        this.evaluator = evaluator;
        this.handles = handles;
        variables = new VariableTrees(evaluator, handles, this::scopeOf, this::describeCell);
        threads = new PausedThreads(vm);
        changer = change -> change.make(evaluator);
    }

    /** Begins a stop. The frame is the innermost one of a script, at the position at which it is to be shown. */
    public StackFrame stopAt(FrameView frame) {
        threads.setFocus(frame);
        return frameOf(frame);
    }

    /** Begins a stop whose call stack is the trace of an async fault, unless that has no frame to show. */
    public @Nullable StackFrame stopAt(Array trace) {
        past = FaultTraceFrame.in(trace, sources).stream()
                .map(frame -> new StackFrame(handles.add(frame), frame.name(), frame.source(), frame.line(), 0, 0))
                .toList();
        return past.isEmpty() ? null : past.get(0);
    }

    /** Shows a value that has been returned or thrown, as the first local of the frame that has stopped. */
    public DebugVariable present(String name, Object value) {
        outcome = new ValueNode.Fixed(name, value);
        return variables.detached(outcome);
    }

    /** Ends a stop, and with it all its ids. */
    public void release() {
        lastStop = new PreviousStack();
        lastStop.noteInnermost(vm.runningFiber());
        slotsSeen.forEach(lastStop::note);
        forgetFindings();
        handles.clear();
        past = List.of();
        threads.setFocus(null);
        outcome = null;
    }

    private void forgetFindings() {
        frames.clear();
        threads.forget();
        slotsSeen.clear();
    }

    public List<ScriptThread> threads() {
        return threads.list();
    }

    public int idOf(HeapObject thread) {
        return threads.idOf(thread);
    }

    /** The innermost script frame of a thread, if it has any. */
    public @Nullable FrameView innermost(int threadId) {
        return threads.innermost(threadId);
    }

    public ListPage<StackFrame> frames(int threadId, int start, int count) {
        if (threadId == ScriptThread.MAIN && !past.isEmpty()) {
            return ListPage.of(past.size(), start, count, past::get);
        }
        HeapObject thread = threads.get(threadId);
        int total = thread instanceof Fiber fiber ? fiber.depth() : 1;
        return ListPage.of(total, start, count, level -> frameOf(threads.frameAt(thread, level)));
    }

    public ListPage<FrameSlots> stack(int threadId, int start, int count) {
        HeapObject thread = threads.get(threadId);
        int total = thread instanceof Fiber fiber ? fiber.depth() + 1 : 1;
        return ListPage.of(total, start, count, level -> slotsOf(threads.frameAt(thread, level)));
    }

    public FrameSlots slots(int frameId) {
        return slotsOf(view(frameId));
    }

    private StackFrame frameOf(FrameView frame) {
        return frames.computeIfAbsent(frame, view -> {
            int id = handles.add(new HeldFrame(view));
            String name = FrameLookup.isHost(view) ? "(host)" : ValueFormatter.name(view.function());
            return view.function() instanceof Closure closure
                    ? new StackFrame(
                            id,
                            name,
                            sources.of(closure.prototype()),
                            view.line(),
                            closure.prototype().serialNumber(),
                            view.position())
                    : new StackFrame(id, name, null, 0, 0, 0);
        });
    }

    public FrameView view(int frameId) {
        if (handles.isOf(frameId, FaultTraceFrame.class)) {
            throw new RequestRefused("that frame is gone, and only its trace is left");
        }
        return handles.get(frameId, HeldFrame.class, "frame").view();
    }

    private FrameSlots slotsOf(FrameView frame) {
        FrameView live = FrameLookup.live(frame);
        List<ValueNode> nodes = Registers.of(frame);
        List<FrameSlots.Slot> slots = new ArrayList<>();
        for (int register = 0; register < nodes.size(); register++) {
            boolean changed =
                    live instanceof FrameView.Active active && lastStop.differs(active, register, frame.get(register));
            DebugVariable variable =
                    variables.inFrame(nodes.get(register), frameOf(frame).id());
            slots.add(new FrameSlots.Slot(register + 1, register - nodes.size(), variable, changed));
        }
        if (live instanceof FrameView.Active active) {
            slotsSeen.add(active);
        }
        return new FrameSlots(frameOf(frame), List.copyOf(slots));
    }

    public FrameScopes scopes(int frameId) {
        if (handles.isOf(frameId, FaultTraceFrame.class)) {
            FaultTraceFrame frame = handles.get(frameId, FaultTraceFrame.class, "frame");
            return scopes(
                    variables::detached,
                    frame::locals,
                    frame::freeVariables,
                    () -> vm.mainFiber().frame(0));
        }
        return scopes(
                scope -> variables.inFrame(scope, frameId),
                () -> localsOf(view(frameId)),
                () -> ValueNode.freeVariablesOf(view(frameId).function()),
                () -> view(frameId));
    }

    private FrameScopes scopes(
            Function<ValueNode, DebugVariable> describe,
            Supplier<List<ValueNode>> locals,
            Supplier<List<ValueNode>> freeVariables,
            Supplier<FrameView> frame) {
        return new FrameScopes(
                describe.apply(new ValueNode.Group("Locals", locals)),
                describe.apply(new ValueNode.Group("Free variables", freeVariables)),
                describe.apply(
                        new ValueNode.Group("Globals", () -> ValueNode.globalsOf(frame.get(), vm.runningFiber()))));
    }

    private List<ValueNode> localsOf(FrameView frame) {
        List<ValueNode> locals = new ArrayList<>(ValueNode.localsOf(frame));
        Instance observable = FrpModule.observableServedBy(vm, frame.function());
        if (observable != null) {
            locals.add(0, new ValueNode.Fixed("(observable)", observable));
        }
        if (outcome != null && frame.equals(threads.focus())) {
            locals.add(0, outcome);
        }
        return locals;
    }

    public ListPage<DebugVariable> children(int variableId, int start, int count) {
        return variables.children(variableId, start, count);
    }

    public Matches filter(int variableId, String text, int start, int most) {
        return variables.filter(variableId, text, start, most);
    }

    public String unabridged(int variableId) {
        return Optional.ofNullable(variables.item(variableId).value())
                .flatMap(ValueFormatter::literal)
                .orElseThrow(() -> new RequestRefused("that is not a string"));
    }

    public List<KnownName> names(String receiver, int frameId) {
        FrameView frame = scopeOf(frameId);
        if (receiver.isEmpty()) {
            return VisibleNames.inScope(vm, frame, evaluator.defaultBindings());
        }
        return receiver.equals(PartialName.ROOT)
                ? VisibleNames.slotsOf(vm.runningFiber().rootTable())
                : evaluator.peek(Snippet.parse(receiver), frame, value -> VisibleNames.membersOf(vm, value));
    }

    public List<Optional<String>> expressions(List<Integer> variableIds) {
        WatchExpressions expressions = new WatchExpressions(evaluator, this::scopeOf);
        return variableIds.stream().map(variables::item).map(expressions::of).toList();
    }

    public ListPage<DebugVariable> sharers(int variableId, int start, int count) {
        List<Closure> closures = variables.item(variableId).place() instanceof Lvalue.Captured captured
                ? threads.heapScan().sharersOf(captured.cell())
                : List.of();
        return ListPage.of(
                closures.size(),
                start,
                count,
                index -> describe(ValueFormatter.name(closures.get(index)), closures.get(index)));
    }

    public Bytecode bytecode(int frameId) {
        return BytecodeListing.of(view(frameId), sources);
    }

    /** Evaluates an expression without changing anything. Frame 0 means the frame that has stopped, if there is one. */
    public DebugVariable peek(String expression, int frameId) {
        return variables.peek(expression, frameId);
    }

    public List<LineValue> lineValues(int frameId) {
        FrameView frame = view(frameId);
        List<LineValue> values = new ArrayList<>();
        if (frame.function() instanceof Closure closure) {
            usesIn(closure).lastLines(FramePosition.of(frame)).forEach((name, line) -> {
                Lvalue place = NameLookup.find(frame, name);
                if (place != null) {
                    values.add(new LineValue(line, describe(name, place.get())));
                }
            });
        }
        return List.copyOf(values);
    }

    public DebugVariable valueAt(int frameId, int line, int column) {
        FrameView frame = view(frameId);
        Optional<String> expression = frame.function() instanceof Closure closure
                ? usesIn(closure).expressionAt(FramePosition.of(frame), line, column)
                : Optional.empty();
        return peek(expression.orElseThrow(() -> new RequestRefused("that has no value in this frame")), frameId);
    }

    private VariableUses usesIn(Closure closure) {
        return uses.computeIfAbsent(closure.prototype().header().source(), VariableUses::new);
    }

    /** Sets what carries out the changes of {@link #execute} and {@link #assign}. */
    public void setChanger(Function<UserChange, Object> changer) {
        this.changer = changer;
    }

    public DebugVariable execute(String code, int frameId) {
        Snippet snippet = Snippet.parse(code);
        ValueNode result = new ValueNode.Fixed(code, run(snippet, frameId, null));
        return evaluator.hasChanged()
                ? variables.detached(result)
                : variables.describe(VariableItem.root(result, new VariableItem.Evaluated(snippet, frameId, false)));
    }

    public DebugVariable assign(int variableId, String expression, int frameId) {
        run(Snippet.parse(expression), frameId, placeOf(variableId));
        return variables.describe(variables.item(variableId).refreshed());
    }

    private Object run(Snippet snippet, int frameId, @Nullable Lvalue target) {
        FrameView frame = scopeOf(frameId);
        forgetFindings();
        return changer.apply(new UserChange(vm.heap(), snippet, frame, target));
    }

    private @Nullable FrameView scopeOf(int frameId) {
        return frameId == 0 || handles.isOf(frameId, FaultTraceFrame.class) ? threads.focus() : view(frameId);
    }

    public Lvalue placeOf(int variableId) {
        Lvalue place = variables.item(variableId).place();
        if (place != null) {
            return place;
        }
        throw new RequestRefused("that is not a variable, a slot, an element or a field");
    }

    /** As {@link #placeOf}, but for an observable it is the place of the value inside. */
    public Lvalue placeToWatch(int variableId) {
        Object value = variables.item(variableId).value();
        NativeSlot slot = value == null ? null : ValueNode.observedSlot(value);
        return slot == null ? placeOf(variableId) : new Member(slot, NativeSlot.KEY);
    }

    public String nameOf(int variableId) {
        return variables.item(variableId).node().name();
    }

    public DebugVariable describe(String name, Object value) {
        return variables.detached(new ValueNode.Fixed(name, value));
    }

    private CellInfo describeCell(Cell cell) {
        if (cell.owner() == null) {
            return new CellInfo(cell.serialNumber(), new CellInfo.Closed());
        }
        FrameView.Active owner = FrameLookup.ownerOf(cell);
        int index = cell.slot() - owner.base() + 1;
        return new CellInfo(
                cell.serialNumber(), new CellInfo.Open(idOf(owner.fiber()), frameOf(threads.shown(owner)), index));
    }
}
