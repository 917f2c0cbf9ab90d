package nuthatch.vm.runtime;

import java.util.function.IntUnaryOperator;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** A call that can pause. While it is suspended it holds its frame's registers; its {@code this} is held weakly. */
public final class Generator extends Container {
    public enum State {
        SUSPENDED,
        RUNNING,
        DEAD
    }

    /** The position of one that has not started. */
    private static final int BEFORE_START = -1;

    private final Closure closure;
    private State state = State.SUSPENDED;
    private int position = BEFORE_START;
    private int registers;
    private @Nullable CatchClause catches;
    private Closure.@Nullable Origin latestOrigin;
    private @Nullable CallStart start;

    /** What each of its frames starts with. Scripts cannot observe it, so it is not rewound. */
    int ownFlags = CallFlags.GENERATOR;

    /** Takes over the prepared arguments of a call. */
    Generator(Closure closure, Fiber fiber, int base) {
        super(closure.heap(), closure.prototype.registerCount);
        this.closure = closure;
        registers = closure.prototype.header().parameterRegisters();
        save(fiber, base);
        write(0, fiber.vm.collector().weakReference(fiber.get(base)));
    }

    public Closure closure() {
        return closure;
    }

    public State state() {
        return state;
    }

    /** Its frame while it is suspended. */
    public FrameView frame() {
        return new FrameView.Parked(this, Math.max(position, 0));
    }

    Closure.@Nullable Origin latestOrigin() {
        return latestOrigin;
    }

    /** Whether a {@code try} around the place where it is suspended would catch this value. */
    public boolean wouldCatch(Object thrown) {
        return CatchClause.find(catches, thrown) != null;
    }

    /** Whether it is suspended inside a {@code try}, whatever that catches. */
    public boolean isInsideTry() {
        return catches != null;
    }

    /** Leaves the running frame for later, with the registers below the given count. */
    void suspend(Fiber fiber, CallFrame frame, int liveRegisters) {
        willChange();
        suspendAt(frame.position, liveRegisters);
        // Storing even a null passes the JVM's write barrier.
        if (frame.catches != null || frame.has(CallFlags.HAS_ORIGIN) || latestOrigin != null) {
            catches = frame.catches;
            latestOrigin = frame.latestOrigin();
        }
        save(fiber, frame.base);
    }

    /** The part of {@link #suspend} that is always needed, after the write check. */
    void suspendAt(int newPosition, int liveRegisters) {
        state = State.SUSPENDED;
        position = newPosition;
        registers = liveRegisters;
    }

    private void save(Fiber fiber, int base) {
        for (int register = 1; register < registers; register++) {
            store(register, fiber, base + register);
        }
    }

    /** Pushes its frame at the given base. The register after the saved ones gets what {@code await} evaluates to. */
    Op resume(Fiber fiber, int base, int flags, Object sent) {
        if (state != State.SUSPENDED) {
            throw new ScriptError(state == State.DEAD ? "resuming dead generator" : "resuming active generator");
        }
        Object self = isWeak(0) ? read(0) : null;
        CallFrame frame = fiber.pushFrame(closure, base, capacity(), flags | ownFlags);
        frame.generator = this;
        if (latestOrigin != null) {
            frame.setLatestOrigin(latestOrigin);
        }
        frame.position = Math.max(position, 0);
        if (self != null) {
            fiber.set(base, self);
        } else {
            loadRaw(0, fiber, base);
        }
        moveToStack(1, registers, fiber, base);
        if (position != BEFORE_START) {
            fiber.set(base + registers, sent);
        } else {
            noteStart(fiber, fiber.ticker.now + 1);
        }
        state = State.RUNNING;
        if (catches != null) {
            frame.catches = catches;
            catches = null;
        }
        return closure.prototype.ops[position + 1];
    }

    void noteStart(Fiber fiber, long tick) {
        willChange();
        start = new CallStart(tick, fiber.serialNumber(), fiber.depth);
    }

    /** Null until it is first resumed. */
    @Nullable
    CallStart start() {
        return start;
    }

    /** Follows a {@link HotSwap} of its function. */
    void move(IntUnaryOperator positions) {
        fitRegisters();
        position = position == BEFORE_START ? BEFORE_START : positions.applyAsInt(position);
        catches = CatchClause.moved(catches, positions);
    }

    void fitRegisters() {
        willChange();
        setCapacity(closure.prototype.registerCount);
    }

    /** Called as its frame goes: unless it has just been suspended, it is over. */
    void frameLeft() {
        if (state == State.RUNNING) {
            willChange();
            state = State.DEAD;
        }
    }

    @Override
    public Type type() {
        return Type.GENERATOR;
    }

    @Override
    protected Runnable snapshot() {
        Runnable contents = super.snapshot();
        State oldState = state;
        int oldPosition = position;
        int oldRegisters = registers;
        CallStart oldStart = start;
        CatchClause oldTraps = catches;
        Closure.Origin oldOrigin = latestOrigin;
        return () -> {
            contents.run();
            state = oldState;
            position = oldPosition;
            registers = oldRegisters;
            start = oldStart;
            catches = oldTraps;
            latestOrigin = oldOrigin;
        };
    }

    @Override
    void traceLinks(Tracer tracer) {
        if (state != State.DEAD) {
            tracer.visit(closure);
        }
        CatchClause.trace(catches, tracer);
    }
}
