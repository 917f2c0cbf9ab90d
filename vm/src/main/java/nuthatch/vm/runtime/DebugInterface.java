package nuthatch.vm.runtime;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import nuthatch.vm.heap.HeapObject;
import org.jspecify.annotations.Nullable;

/**
 * Connects a VM to its {@link DebugListener} and to the {@link DebugHook}s of its fibers, by placing probes in its
 * code.
 */
public final class DebugInterface {
    private static final DebugListener NO_DEBUGGER = new DebugListener() {};

    private final Vm vm;

    /** Weak, so that a script that compiles without end does not fill the heap. The order does not matter. */
    private final Set<Prototype> functions = Collections.newSetFromMap(new WeakHashMap<>());

    private DebugListener debugger = NO_DEBUGGER;

    /** Whether any fiber has ever had a debug hook. */
    private boolean hooked;

    private @Nullable Fiber spare;

    final HookEvents hooks = new HookEvents();

    DebugInterface(Vm vm) {
        this.vm = vm;
    }

    public void attach(DebugListener newDebugger) {
        debugger = newDebugger;
        functions().forEach(this::prepare);
    }

    private void prepare(Prototype function) {
        function.executable.setDebuggerCallbacks(debugger.callbacksFor(function));
        refreshProbes(function);
    }

    /** Removes the debugger, with its probes and callbacks. */
    public void detach() {
        attach(NO_DEBUGGER);
    }

    @SuppressWarnings("ReferenceEquality") // It is asked whenever a closure is made.
    public boolean isAttached() {
        return debugger != NO_DEBUGGER;
    }

    /** Every compiled function that may still run. */
    public List<Prototype> functions() {
        return List.copyOf(functions);
    }

    /** Asks the debugger again where it wants probes. Call it on the VM's thread. */
    public void refreshProbes() {
        functions().forEach(this::refreshProbes);
    }

    public void refreshProbes(Prototype function) {
        function.executable.probe(position -> hooked || debugger.wantsProbe(function, position));
    }

    /** For the compiler to announce the functions of a source. */
    public void compiled(CompilationUnit unit) {
        List<Prototype> compiled = unit.topLevel().withNested();
        compiled.forEach(function -> function.unit = unit);
        functions.addAll(compiled);
        debugger.onCompiled(unit);
        if (hooked || isAttached()) {
            compiled.forEach(this::prepare);
        }
    }

    void adopt(CompilationUnit unit) {
        for (Prototype function : unit.topLevel().withNested()) {
            function.willChange();
            function.unit = unit;
            functions.add(function);
        }
    }

    /** Has the debugger told when this call catches or goes; a generator's, each time that it runs. */
    public void watch(FrameView call) {
        Generator generator = call.generator();
        if (generator != null) {
            generator.ownFlags |= CallFlags.WATCHED;
        }
        if (call instanceof FrameView.Active active) {
            active.fiber().frames[active.index()].flags |= CallFlags.WATCHED;
        }
    }

    /**
     * Does a debugger's own work on a fiber that has no handler, no hook and a whole stack to itself. Nothing dies and
     * no time passes meanwhile, and a checkpoint that the work takes does not have to copy the paused fiber, however
     * deep that is.
     */
    public <T> T aside(Function<Fiber, T> work) {
        return vm.budget().exempt(() -> onSpareFiber(work));
    }

    private <T> T onSpareFiber(Function<Fiber, T> work) {
        Fiber fiber = spare == null ? newSpare() : spare;
        spare = fiber;
        fiber.setRootTable(vm.running.rootTable());
        fiber.activate(false);
        long now = vm.ticker().now;
        try {
            return vm.collector().withoutCollecting(() -> work.apply(fiber));
        } finally {
            fiber.deactivate();
            vm.ticker().now = now;
        }
    }

    /** Runs a pause of the script, in which views and evaluations see which weak references have lost their targets. */
    public void whilePaused(Runnable pause) {
        vm.budget().exempt(() -> {
            vm.collector().whilePaused(pause);
            return true;
        });
    }

    /** Calls a function for a debugger, which deals with any error itself. The first argument is {@code this}. */
    public Object call(Fiber fiber, Object function, Object... arguments) {
        return Interpreter.invoke(fiber, Interpreter.OnError.HANDLE, function, arguments);
    }

    private Fiber newSpare() {
        // Debugging must not show, not even in the numbering of objects.
        Fiber fiber = vm.heap().unnumbered(vm.running::spawn);
        fiber.setErrorHandler(Nil.NULL);
        fiber.setDebugHook(null);
        return fiber;
    }

    /**
     * Whether, in {@link DebugListener#onInterrupt}, Java's stack holds nothing but the outermost loop, so that a
     * {@link Rewind} can come back here for as long as that loop runs.
     */
    public boolean isResumable() {
        return vm.loops == 1;
    }

    /** Takes away the debug hook of a fiber that will not run again, and tells it so. */
    public void ending(Fiber fiber) {
        DebugHook hook = fiber.debugHook();
        if (hook != null) {
            fiber.setDebugHook(null);
            hook.event(fiber, DebugHook.Event.END, "", -1, "");
        }
    }

    /** The fiber of the {@link #aside} that is in progress. */
    public Fiber asideFiber() {
        return Objects.requireNonNull(spare);
    }

    /** Whether this is the fiber on which a debugger does its own work. */
    public boolean isAside(Fiber fiber) {
        return fiber.equals(spare);
    }

    // What natives tell the debugger.

    public void errorLogged(Fiber fiber, String message) {
        debugger.onLoggedError(fiber, message);
    }

    public void gameFrameBegins(long number) {
        debugger.onGameFrame(number);
    }

    public @Nullable Object sourceSet() {
        return debugger.onSourceSet();
    }

    public void hostCalled() {
        debugger.onHostCall();
    }

    void born(HeapObject object) {
        debugger.onBirth(object);
    }

    Output outputFor(Output own) {
        return debugger.outputFor(own);
    }

    void hookSet(Fiber fiber) {
        for (int index = 1; index <= fiber.depth; index++) {
            fiber.frames[index].flags |= CallFlags.WATCHED;
        }
        if (!hooked) {
            hooked = true;
            refreshProbes();
        }
        vm.ticker().interrupt();
    }

    void probed(Fiber fiber) {
        CallFrame frame = fiber.frame();
        Prototype function = frame.closure().prototype;
        int position = frame.position;
        hooks.arriving(fiber);
        if (position == 0 && hooked) {
            // The hook's own calls have taken ticks since the frame was pushed.
            frame.entered = vm.ticker().now;
            if (frame.generator != null) {
                frame.generator.noteStart(fiber, frame.entered);
            }
        }
        if (!hooked || debugger.wantsProbe(function, position)) {
            debugger.onProbe(fiber);
        }
    }

    void interrupted(Fiber fiber, boolean entering) {
        if (hooked) {
            // A hook must hear of every call, and calls are only seen when an alarm rings.
            vm.ticker().interrupt();
            if (entering) {
                hooks.entered(fiber);
            }
        }
        debugger.onInterrupt(fiber);
    }

    void busy() {
        debugger.onBusy();
    }

    void thrown(Fiber fiber, ScriptError error, boolean caught) {
        debugger.onThrow(fiber, error, caught);
    }

    void writing(HeapObject object, @Nullable Object key) {
        debugger.onWrite(object, key);
    }

    // What becomes of watched frames.

    void returning(Fiber fiber, int resultSlot) {
        hooks.returning(fiber);
        CallFrame frame = fiber.frame();
        boolean yields = frame.generator != null && frame.generator.state() == Generator.State.SUSPENDED;
        debugger.onLeave(
                fiber,
                yields ? DebugListener.Departure.YIELD : DebugListener.Departure.RETURN,
                fiber.get(frame.has(CallFlags.CONSTRUCTOR) ? frame.base - 1 : resultSlot));
    }

    void unwinding(Fiber fiber) {
        hooks.unwinding(fiber);
        debugger.onLeave(fiber, DebugListener.Departure.THROW, null);
    }

    void abandoning(Fiber fiber) {
        if (fiber.frame().has(CallFlags.WATCHED)) {
            debugger.onAbandon(fiber);
        }
    }

    void replacing(Fiber fiber) {
        if (hooked) {
            fiber.frame().tailCalls++;
        }
        debugger.onLeave(fiber, DebugListener.Departure.TAIL_CALL, null);
    }

    void caught(Fiber fiber) {
        hooks.caught(fiber);
        debugger.onCatch(fiber);
    }

    void reporting(Fiber fiber, Object error, Object trace) {
        if (trace instanceof Array frames) {
            debugger.onUnhandledFault(error, frames);
        }
        if (fiber.depth > 0) {
            hooks.failing(fiber, Values.plain(error) instanceof String text ? text : ValueText.quoted(error));
        }
    }
}
