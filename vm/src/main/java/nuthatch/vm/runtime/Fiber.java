package nuthatch.vm.runtime;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * The VM's main line of execution, or what scripts call a thread.
 */
public final class Fiber extends FrameStack {
    public enum State {
        IDLE,
        RUNNING,
        SUSPENDED
    }

    private static final int NOT_SUSPENDED = -1;
    private static final int FRAME_BYTES = 52;

    final Vm vm;
    final Ticker ticker;
    private final NativeCall nativeCall = new NativeCall(this);

    int metamethodLevels;

    private @Nullable Cell openCells;

    /** The slot of the first of {@link #openCells}, or -1. */
    int highestOpenSlot = -1;

    /** The fiber that was running before this one, while this one is. */
    @Nullable
    Fiber parent;

    /** Whether the parent waits in a resumable native, rather than further up the Java stack. */
    boolean switchesBack;

    /** Where the value that wakes this fiber goes. */
    private int wakeSlot = NOT_SUSPENDED;

    private Table rootTable;
    private Object errorHandler = Nil.NULL;
    private Object lastError = Nil.NULL;
    private @Nullable DebugHook debugHook;
    private @Nullable HeapObject hostData;

    Fiber(Vm vm, Table rootTable, NativeClosure host) {
        super(vm.heap(), host);
        this.vm = vm;
        this.rootTable = rootTable;
        ticker = vm.ticker();
    }

    /** A new thread that starts with this one's root table, error handler and debug hook. */
    public Fiber spawn() {
        Fiber thread = new Fiber(vm, rootTable, (NativeClosure) frames[0].function);
        thread.errorHandler = errorHandler;
        thread.debugHook = debugHook;
        return thread;
    }

    boolean isMain() {
        return equals(vm.mainFiber());
    }

    public Vm vm() {
        return vm;
    }

    /** The current frame by index, for the native or host that owns it. */
    public NativeCall stack() {
        willChange();
        return nativeCall;
    }

    public State state() {
        return wakeSlot != NOT_SUSPENDED ? State.SUSPENDED : depth > 0 ? State.RUNNING : State.IDLE;
    }

    /** The fiber that is running this one, if any. */
    public @Nullable Fiber parent() {
        return parent;
    }

    /** How many calls are in progress. */
    public int depth() {
        return depth;
    }

    /** The call at a level, counted from 0 for the innermost. The level {@link #depth} is the host's own frame. */
    public FrameView.Active frame(int level) {
        return new FrameView.Active(this, depth - Objects.checkIndex(level, depth + 1));
    }

    public Table rootTable() {
        return rootTable;
    }

    public void setRootTable(Table rootTable) {
        willChange();
        this.rootTable = rootTable;
    }

    public Object errorHandler() {
        return errorHandler;
    }

    /** The script's or host's handler: a function, or {@link Nil#NULL}. A debugger has one of its own. */
    public void setErrorHandler(Object handler) {
        willChange();
        errorHandler = handler;
    }

    public Object lastError() {
        return lastError;
    }

    public void setLastError(Object error) {
        willChange();
        lastError = error;
    }

    @Nullable
    DebugHook debugHook() {
        return debugHook;
    }

    public void setDebugHook(@Nullable DebugHook hook) {
        willChange();
        debugHook = hook;
        if (hook != null) {
            vm.debugging().hookSet(this);
        }
    }

    /** What the stack API keeps with this fiber. */
    public @Nullable HeapObject hostData() {
        return hostData;
    }

    public void setHostData(HeapObject hostData) {
        willChange();
        this.hostData = hostData;
    }

    /**
     * For an op to return in place of throwing. It ends the interpreter's loop just as well, and the JVM takes far longer
     * to unwind its frames than to return from them.
     */
    @Nullable
    Op raise(ScriptError error) {
        vm.raised = error;
        return null;
    }

    /** Leaves the current frame in whatever way. The callee's slot becomes the top value. */
    void popFrame() {
        CallFrame frame = frames[depth];
        closeCells(frame.base);
        if (frame.has(CallFlags.ENTRY) || frame.function instanceof NativeClosure) {
            nativeLevels--;
        }
        if (frame.generator != null) {
            frame.generator.frameLeft();
            frame.generator = null;
        }
        // Storing even a null passes the JVM's write barrier.
        if (frame.catches != null || frame.continuation != null || frame.recovery != null) {
            frame.catches = null;
            frame.continuation = null;
            frame.recovery = null;
        }
        frame.tailCalls = 0;
        top = frame.base;
        base = frames[--depth].base;
    }

    /** Whether the current frame is a script's, called by a script, with nothing to tidy up when it returns. */
    boolean returnsPlainly() {
        return frames[depth].flags == CallFlags.PLAIN && highestOpenSlot < base;
    }

    /** The same, but called by a native in this fiber, which waits with a continuation. */
    boolean returnsToNative() {
        return (frames[depth].flags & ~CallFlags.REPORTS) == CallFlags.RESUMABLE
                && highestOpenSlot < base
                && frames[depth - 1].continuation != null
                && depth > 1;
    }

    /** Whether the current frame is a generator's, resumed by a script, with nothing to tidy up or save as it yields. */
    boolean yieldsPlainly() {
        CallFrame frame = frames[depth];
        return frame.flags == CallFlags.GENERATOR
                && frame.catches == null
                && highestOpenSlot < base
                && Objects.requireNonNull(frame.generator).passesWriteCheck();
    }

    /** Leaves such a frame at a position, once its generator has so many of its registers. */
    void popYieldingFrame(int position, int registers) {
        CallFrame frame = frames[depth];
        Objects.requireNonNull(frame.generator).suspendAt(position, registers);
        frame.generator = null;
        popPlainFrame();
    }

    /** The open cell of a slot; all who capture one variable get the same. */
    Cell capture(int slot) {
        Cell above = null;
        Cell cell = openCells;
        while (cell != null && cell.slot() > slot) {
            above = cell;
            cell = cell.below;
        }
        if (cell != null && cell.slot() == slot) {
            return cell;
        }
        Cell created = new Cell(this, slot, cell);
        if (above == null) {
            openCells = created;
            highestOpenSlot = slot;
        } else {
            above.willChange();
            above.below = created;
        }
        return created;
    }

    /** The open cell of a slot, if a closure has captured it. */
    @Nullable
    Cell openCell(int slot) {
        Cell cell = openCells;
        while (cell != null && cell.slot() > slot) {
            cell = cell.below;
        }
        return cell != null && cell.slot() == slot ? cell : null;
    }

    /** Closes the cells of this slot and those above. */
    void closeCells(int lowestSlot) {
        while (highestOpenSlot >= lowestSlot) {
            Cell cell = Objects.requireNonNull(openCells);
            openCells = cell.below;
            highestOpenSlot = openCells == null ? -1 : openCells.slot();
            cell.close(this);
        }
    }

    /** Makes this the running fiber, inside the one that was. */
    void activate(boolean resumable) {
        willChange();
        parent = vm.running;
        switchesBack = resumable;
        outerNativeLevels = parent.outerNativeLevels + parent.nativeLevels;
        vm.running = this;
    }

    /** Gives control back to the parent. */
    Fiber deactivate() {
        willChange();
        Fiber resumed = Objects.requireNonNull(parent);
        parent = null;
        switchesBack = false;
        resumed.willChange();
        vm.running = resumed;
        return resumed;
    }

    void suspend(int slot) {
        wakeSlot = slot;
        top = freeSlot();
    }

    /**
     * Ends the suspension with the value that {@code suspend} evaluates to, and gives the instruction to go on with.
     */
    Op wake(Object value) {
        set(wakeSlot, value);
        wakeSlot = NOT_SUSPENDED;
        return frame().op().next;
    }

    @Override
    public Type type() {
        return Type.THREAD;
    }

    @Override
    protected Runnable snapshot() {
        Runnable slots = snapshotSlots(Math.max(top, freeSlot()));
        CallFrame[] oldFrames = new CallFrame[depth + 1];
        Arrays.setAll(oldFrames, index -> frames[index].copy());
        int oldNativeLevels = nativeLevels;
        int oldOuterNativeLevels = outerNativeLevels;
        int oldMetamethodLevels = metamethodLevels;
        Cell oldOpenCells = openCells;
        Fiber oldParent = parent;
        boolean oldSwitchesBack = switchesBack;
        int oldWakeSlot = wakeSlot;
        Table oldRootTable = rootTable;
        Object oldErrorHandler = errorHandler;
        Object oldLastError = lastError;
        DebugHook oldDebugHook = debugHook;
        HeapObject oldHostData = hostData;
        return () -> {
            slots.run();
            frames = oldFrames;
            depth = oldFrames.length - 1;
            nativeLevels = oldNativeLevels;
            outerNativeLevels = oldOuterNativeLevels;
            metamethodLevels = oldMetamethodLevels;
            openCells = oldOpenCells;
            highestOpenSlot = oldOpenCells == null ? -1 : oldOpenCells.slot();
            parent = oldParent;
            switchesBack = oldSwitchesBack;
            wakeSlot = oldWakeSlot;
            rootTable = oldRootTable;
            errorHandler = oldErrorHandler;
            lastError = oldLastError;
            debugHook = oldDebugHook;
            hostData = oldHostData;
        };
    }

    @Override
    protected long contentBytes() {
        return (long) SLOT_BYTES * Math.max(top, freeSlot()) + (long) FRAME_BYTES * depth;
    }

    @Override
    protected long footprint() {
        return super.footprint() + (long) SLOT_BYTES * references.length;
    }

    @Override
    protected void trace(Tracer tracer) {
        for (int index = 0; index <= depth; index++) {
            frames[index].trace(tracer);
            int end = endOfFrame(index);
            for (int slot = frames[index].base; slot < end; slot++) {
                trace(slot, tracer);
            }
        }
        // A host can push above the registers of a script that is suspended, or interrupted by a hook.
        if (wakeSlot != NOT_SUSPENDED || frame().has(CallFlags.INTERRUPTED)) {
            for (int slot = freeSlot(); slot < top; slot++) {
                trace(slot, tracer);
            }
        }
        traceLinks(tracer);
    }

    @Override
    protected void forEachAlias(Consumer<HeapObject> action) {
        for (Cell cell = isMain() ? null : openCells; cell != null; cell = cell.below) {
            action.accept(cell);
        }
    }

    /** Stale references take memory too. */
    @Override
    protected void traceMemory(Tracer tracer) {
        for (int index = 0; index <= depth; index++) {
            frames[index].trace(tracer);
        }
        for (int slot = Math.min(references.length, Math.max(top, freeSlot())) - 1; slot >= 0; slot--) {
            tracer.visit(references[slot]);
        }
        traceLinks(tracer);
    }

    private void traceLinks(Tracer tracer) {
        tracer.visit(parent);
        tracer.visit(rootTable);
        tracer.visit(errorHandler);
        tracer.visit(lastError);
        tracer.visit(debugHook);
        tracer.visit(hostData);
    }
}
