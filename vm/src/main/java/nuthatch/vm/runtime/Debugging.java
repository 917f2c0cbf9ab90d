package nuthatch.vm.runtime;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** Connects a VM to its {@link Debugger} and to the {@link DebugHook}s of its fibers, by placing probes in its code. */
public final class Debugging {
    private static final Debugger NO_DEBUGGER = new Debugger() {};

    private final Vm vm;

    /** Weak, so that a script that compiles without end does not fill the heap. The order does not matter. */
    private final Set<Prototype> functions = Collections.newSetFromMap(new WeakHashMap<>());

    private Debugger debugger = NO_DEBUGGER;

    /** Whether any fiber has ever had a debug hook. */
    private boolean hooked;

    private boolean insideHook;
    private int lastHookedLine = -1;

    Debugging(Vm vm) {
        this.vm = vm;
    }

    public void attach(Debugger newDebugger) {
        debugger = newDebugger;
        refreshProbes();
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
        function.probe(position -> hooked || debugger.wantsProbe(function, position));
    }

    /** For the compiler to announce the functions of a source. */
    public void compiled(List<Prototype> compiled) {
        functions.addAll(compiled);
        debugger.onCompiled(compiled);
        if (hooked || isAttached()) {
            compiled.forEach(this::refreshProbes);
        }
    }

    boolean isAttached() {
        return !debugger.equals(NO_DEBUGGER);
    }

    void hookSet(Fiber fiber) {
        for (int index = 1; index <= fiber.depth; index++) {
            fiber.frames[index].link |= Link.WATCHED;
        }
        if (!hooked) {
            hooked = true;
            refreshProbes();
        }
        vm.ticker().interrupt();
    }

    void probed(Fiber fiber) {
        Frame frame = fiber.frame();
        Prototype function = frame.closure().prototype;
        int position = frame.position;
        Site site = function.code().sites().get(position);
        if (fiber.debugHook() != null && !insideHook && site.reportedLine() != lastHookedLine) {
            lastHookedLine = site.reportedLine();
            if (site.hooked()) {
                tellHook(fiber, DebugHook.Event.LINE, function.header().name());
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
        }
        if (entering && fiber.debugHook() != null && !insideHook) {
            Frame frame = fiber.frame();
            frame.link |= Link.WATCHED;
            if (frame.has(Link.ENTRY)) {
                lastHookedLine = -1;
            }
            tellHook(fiber, DebugHook.Event.CALL, frame.function.name());
        }
        debugger.onInterrupt(fiber);
    }

    void busy() {
        debugger.onBusy();
    }

    void thrown(Fiber fiber, ScriptError error, boolean caught) {
        debugger.onThrow(fiber, error, caught);
    }

    /** A watched script frame is about to go, by returning, yielding or unwinding. */
    void leaving(Fiber fiber) {
        for (int call = fiber.frame().tailCalls; call >= 0; call--) {
            tellHook(fiber, DebugHook.Event.RETURN, fiber.frame().function.name());
        }
    }

    void reporting(Fiber fiber, Object error) {
        if (fiber.depth > 0) {
            tellHook(
                    fiber,
                    DebugHook.Event.ERROR,
                    Values.plain(error) instanceof String text ? text : ValueText.quoted(error));
        }
    }

    private void tellHook(Fiber fiber, DebugHook.Event event, String function) {
        DebugHook hook = fiber.debugHook();
        if (hook == null || insideHook) {
            return;
        }
        FrameView frame = fiber.frame(0);
        insideHook = true;
        try {
            Interpreter.interrupting(
                    fiber, () -> hook.event(fiber, event, frame.sourceName(), frame.reportedLine(), function));
        } finally {
            insideHook = false;
        }
    }
}
