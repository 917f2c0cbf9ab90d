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
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.LineValue;
import nuthatch.debugger.session.Page;
import nuthatch.debugger.session.Refusal;
import nuthatch.debugger.session.Scopes;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Variable;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.dagor.frp.FrpModule;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeSlot;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Answers questions about a VM that stands still. Only {@link #execute} and {@link #assign} change it. */
public final class Inspector {
    /** A frame that has been handed out. An evaluation can resume its thread or generator, which ends it. */
    private record Call(FrameView view, Callable function, int position) {}

    private final Vm vm;
    private final Sources sources;
    private final Evaluator evaluator;
    private final Handles handles;
    private final Variables variables;

    private final Map<FrameView, StackFrame> frames = new HashMap<>();
    private final Map<Integer, HeapObject> threads = new HashMap<>();
    private final Set<FrameView.Active> slotsSeen = new HashSet<>();
    private final Map<Source, Mentions> mentions = new HashMap<>();
    private Function<Change, Object> changer;
    private StackMemory lastStop = new StackMemory();
    private List<StackFrame> past = List.of();
    private @Nullable Census census;
    private @Nullable FrameView focus;
    private @Nullable Node outcome;

    public Inspector(Vm vm, Sources sources, Evaluator evaluator, Handles handles) {
        this.vm = vm;
        this.sources = sources;
        this.evaluator = evaluator;
        this.handles = handles;
        variables = new Variables(evaluator, handles, this::scopeOf, this::describeCell);
        changer = change -> change.make(evaluator);
    }

    /** Begins a stop at the innermost script frame, as that is to be shown. */
    public StackFrame stopAt(FrameView frame) {
        focus = frame;
        return frameOf(frame);
    }

    /** Begins a stop whose call stack is the trace of an async fault, unless that has no frame to show. */
    public @Nullable StackFrame stopAt(Array trace) {
        past = PastFrame.in(trace, sources).stream()
                .map(frame -> new StackFrame(handles.add(frame), frame.name(), frame.source(), frame.line(), 0, 0))
                .toList();
        return past.isEmpty() ? null : past.get(0);
    }

    /** Shows what has been returned or thrown first among the locals of the frame that has stopped. */
    public Variable present(String name, Object value) {
        outcome = new Node.Fixed(name, value);
        return variables.detached(outcome);
    }

    /** Ends a stop, and with it all its ids. */
    public void release() {
        lastStop = new StackMemory();
        lastStop.noteInnermost(vm.runningFiber());
        slotsSeen.forEach(lastStop::note);
        forgetFindings();
        handles.clear();
        past = List.of();
        focus = null;
        outcome = null;
    }

    private void forgetFindings() {
        frames.clear();
        threads.clear();
        slotsSeen.clear();
        census = null;
    }

    public List<ScriptThread> threads() {
        return census().threads().stream().map(this::describeThread).toList();
    }

    public int idOf(HeapObject thread) {
        int id = thread.equals(vm.mainFiber()) ? ScriptThread.MAIN : thread.serialNumber();
        threads.put(id, thread);
        return id;
    }

    private ScriptThread describeThread(HeapObject thread) {
        if (thread instanceof Generator generator) {
            boolean async = generator.closure().prototype().header().has(FunctionHeader.Trait.ASYNC);
            ScriptThread.Kind kind = async ? ScriptThread.Kind.ASYNC_TASK : ScriptThread.Kind.GENERATOR;
            return new ScriptThread(idOf(thread), kind, Display.name(generator.closure()), true);
        } else if (thread.equals(vm.mainFiber())) {
            return new ScriptThread(ScriptThread.MAIN, ScriptThread.Kind.MAIN, "main", false);
        }
        Fiber fiber = (Fiber) thread;
        String name = Display.name(fiber.frame(fiber.depth() - 1).function());
        return new ScriptThread(idOf(thread), ScriptThread.Kind.THREAD, name, fiber.state() == Fiber.State.SUSPENDED);
    }

    private HeapObject thread(int id) {
        HeapObject known = id == ScriptThread.MAIN ? vm.mainFiber() : threads.get(id);
        return known != null
                ? known
                : census().threads().stream()
                        .filter(thread -> idOf(thread) == id)
                        .findFirst()
                        .orElseThrow(() -> new Refusal("there is no thread " + id));
    }

    /** The innermost script frame of a thread, if it has any. */
    public @Nullable FrameView innermost(int threadId) {
        HeapObject thread = thread(threadId);
        FrameView frame =
                thread instanceof Generator generator ? generator.frame() : Calls.nearestScript((Fiber) thread, 0);
        return frame == null ? null : shown(frame);
    }

    public Page<StackFrame> frames(int threadId, int start, int count) {
        if (threadId == ScriptThread.MAIN && !past.isEmpty()) {
            return Page.of(past.size(), start, count, past::get);
        }
        HeapObject thread = thread(threadId);
        int total = thread instanceof Fiber fiber ? fiber.depth() : 1;
        return Page.of(total, start, count, level -> frameOf(frameAt(thread, level)));
    }

    public Page<FrameSlots> stack(int threadId, int start, int count) {
        HeapObject thread = thread(threadId);
        int total = thread instanceof Fiber fiber ? fiber.depth() + 1 : 1;
        return Page.of(total, start, count, level -> slotsOf(frameAt(thread, level)));
    }

    public FrameSlots slots(int frameId) {
        return slotsOf(view(frameId));
    }

    private FrameView frameAt(HeapObject thread, int level) {
        return shown(thread instanceof Fiber fiber ? fiber.frame(level) : ((Generator) thread).frame());
    }

    private FrameView shown(FrameView frame) {
        return focus instanceof FrameView.After after && after.frame().equals(frame) ? after : frame;
    }

    private StackFrame frameOf(FrameView frame) {
        return frames.computeIfAbsent(frame, view -> {
            int id = handles.add(new Call(view, view.function(), view.position()));
            String name = Calls.isHost(view) ? "(host)" : Display.name(view.function());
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

    private FrameView view(int frameId) {
        if (handles.isOf(frameId, PastFrame.class)) {
            throw new Refusal("that frame is gone, and only its trace is left");
        }
        Call call = handles.get(frameId, Call.class, "frame");
        boolean isThere = call.view instanceof FrameView.Parked parked
                ? parked.generator().state() == Generator.State.SUSPENDED
                        && parked.generator().frame().equals(parked)
                : !(call.view instanceof FrameView.Active active)
                        || active.index() <= active.fiber().depth();
        if (!isThere || !call.view.function().equals(call.function) || call.view.position() != call.position) {
            throw new Refusal("that frame has moved on");
        }
        return call.view;
    }

    private FrameSlots slotsOf(FrameView frame) {
        FrameView live = Calls.live(frame);
        List<Node> nodes = Registers.of(frame);
        List<FrameSlots.Slot> slots = new ArrayList<>();
        for (int register = 0; register < nodes.size(); register++) {
            boolean changed =
                    live instanceof FrameView.Active active && lastStop.differs(active, register, frame.get(register));
            Variable variable =
                    variables.inFrame(nodes.get(register), frameOf(frame).id());
            slots.add(new FrameSlots.Slot(register + 1, register - nodes.size(), variable, changed));
        }
        if (live instanceof FrameView.Active active) {
            slotsSeen.add(active);
        }
        return new FrameSlots(frameOf(frame), List.copyOf(slots));
    }

    public Scopes scopes(int frameId) {
        if (handles.isOf(frameId, PastFrame.class)) {
            PastFrame frame = handles.get(frameId, PastFrame.class, "frame");
            return scopes(
                    variables::detached,
                    frame::locals,
                    frame::freeVariables,
                    () -> vm.mainFiber().frame(0));
        }
        return scopes(
                scope -> variables.inFrame(scope, frameId),
                () -> localsOf(view(frameId)),
                () -> Node.freeVariablesOf(view(frameId).function()),
                () -> view(frameId));
    }

    private Scopes scopes(
            Function<Node, Variable> describe,
            Supplier<List<Node>> locals,
            Supplier<List<Node>> freeVariables,
            Supplier<FrameView> frame) {
        return new Scopes(
                describe.apply(new Node.Group("Locals", locals)),
                describe.apply(new Node.Group("Free variables", freeVariables)),
                describe.apply(new Node.Group("Globals", () -> Node.globalsOf(frame.get(), vm.runningFiber()))));
    }

    private List<Node> localsOf(FrameView frame) {
        List<Node> locals = new ArrayList<>(Node.localsOf(frame));
        Instance observable = FrpModule.observableServedBy(vm, frame.function());
        if (observable != null) {
            locals.add(0, new Node.Fixed("(observable)", observable));
        }
        if (outcome != null && frame.equals(focus)) {
            locals.add(0, outcome);
        }
        return locals;
    }

    public Page<Variable> children(int variableId, int start, int count) {
        return variables.children(variableId, start, count);
    }

    public List<Optional<String>> expressions(List<Integer> variableIds) {
        Expressions expressions = new Expressions(vm.runningFiber(), evaluator, this::scopeOf);
        return variableIds.stream().map(variables::item).map(expressions::of).toList();
    }

    public Page<Variable> sharers(int variableId, int start, int count) {
        List<Closure> closures = variables.item(variableId).place() instanceof Place.Captured captured
                ? census().sharersOf(captured.cell())
                : List.of();
        return Page.of(
                closures.size(),
                start,
                count,
                index -> describe(Display.name(closures.get(index)), closures.get(index)));
    }

    public Bytecode bytecode(int frameId) {
        if (!(view(frameId).function() instanceof Closure closure)) {
            throw new Refusal("a native function has no bytecode");
        }
        return Listing.of(closure.prototype(), sources.of(closure.prototype()));
    }

    /** The frame's id may be 0, for the one that has stopped, if any. */
    public Variable peek(String expression, int frameId) {
        return variables.peek(expression, frameId);
    }

    public List<LineValue> lineValues(int frameId) {
        FrameView frame = view(frameId);
        List<LineValue> values = new ArrayList<>();
        if (frame.function() instanceof Closure closure) {
            mentionsIn(closure).lastLines(frame).forEach((name, line) -> {
                Place place = Names.find(frame, vm.runningFiber(), name);
                if (place != null) {
                    values.add(new LineValue(line, describe(name, place.get())));
                }
            });
        }
        return List.copyOf(values);
    }

    public Variable valueAt(int frameId, int line, int column) {
        FrameView frame = view(frameId);
        Optional<String> expression = frame.function() instanceof Closure closure
                ? mentionsIn(closure).expressionAt(frame, line, column)
                : Optional.empty();
        return peek(expression.orElseThrow(() -> new Refusal("that has no value in this frame")), frameId);
    }

    private Mentions mentionsIn(Closure closure) {
        return mentions.computeIfAbsent(closure.prototype().header().source(), Mentions::new);
    }

    /** Sets what carries out the changes of {@link #execute} and {@link #assign}. */
    public void setChanger(Function<Change, Object> changer) {
        this.changer = changer;
    }

    public Variable execute(String code, int frameId) {
        Snippet snippet = Snippet.parse(code);
        Node result = new Node.Fixed(code, run(snippet, frameId, null));
        return evaluator.hasChanged()
                ? variables.detached(result)
                : variables.describe(Item.root(result, new Item.Evaluated(snippet, frameId, false)));
    }

    public Variable assign(int variableId, String expression, int frameId) {
        run(Snippet.parse(expression), frameId, placeOf(variableId));
        return variables.describe(variables.item(variableId).refreshed());
    }

    private Object run(Snippet snippet, int frameId, @Nullable Place target) {
        FrameView frame = scopeOf(frameId);
        forgetFindings();
        return changer.apply(new Change(vm.heap(), snippet, frame, target));
    }

    private @Nullable FrameView scopeOf(int frameId) {
        return frameId == 0 || handles.isOf(frameId, PastFrame.class) ? focus : view(frameId);
    }

    public Place placeOf(int variableId) {
        Place place = variables.item(variableId).place();
        if (place != null) {
            return place;
        }
        throw new Refusal("that is not a variable, a slot, an element or a field");
    }

    /** As {@link #placeOf}, but for an observable it is the place of the value inside. */
    public Place placeToWatch(int variableId) {
        Object value = variables.item(variableId).value();
        NativeSlot slot = value == null ? null : Node.observedSlot(value);
        return slot == null ? placeOf(variableId) : new Member(slot, NativeSlot.KEY);
    }

    public String nameOf(int variableId) {
        return variables.item(variableId).node().name();
    }

    private Variable describe(String name, Object value) {
        return variables.detached(new Node.Fixed(name, value));
    }

    private CellInfo describeCell(Cell cell) {
        if (cell.owner() == null) {
            return new CellInfo(cell.serialNumber(), new CellInfo.Closed());
        }
        FrameView.Active owner = Calls.ownerOf(cell);
        int index = cell.slot() - owner.base() + 1;
        return new CellInfo(cell.serialNumber(), new CellInfo.Open(idOf(owner.fiber()), frameOf(shown(owner)), index));
    }

    private Census census() {
        if (census == null) {
            census = new Census(vm);
        }
        return census;
    }
}
