package nuthatch.debugger.local;

import java.util.HashSet;
import java.util.Set;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.SnippetEvaluator;
import nuthatch.debugger.reverse.ReplaySeeker;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.stopping.StopChecker;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/**
 * The callbacks through which the VM reports to the debugger during one run. They pass on what the script does, and
 * ignore what the debugger's own evaluations do.
 */
final class VmHooks implements DebugListener {
    private final DebuggedVm debugged;
    private final Mode mode;
    private final Mailbox mailbox;
    private final SessionListener listener;
    private final MemoryGuard memory;
    private final StopChecker checker;
    private final RunHistory history;
    private final ReplaySeeker seeker;
    private final RunEvents events;
    private final PauseLoop pauseLoop;
    private final SnippetEvaluator evaluator;

    /** The sources that the listener has been told of. A replay compiles them again, which is no news. */
    private final Set<LoadedSource> announced = new HashSet<>();

    VmHooks(
            DebuggedVm debugged,
            Mode mode,
            Mailbox mailbox,
            SessionListener listener,
            MemoryGuard memory,
            StopChecker checker,
            RunHistory history,
            ReplaySeeker seeker,
            RunEvents events,
            PauseLoop pauseLoop) {
        this.debugged = debugged;
        this.mode = mode;
        this.mailbox = mailbox;
        this.listener = listener;
        this.memory = memory;
        this.checker = checker;
        this.history = history;
        this.seeker = seeker;
        this.events = events;
        this.pauseLoop = pauseLoop;
        evaluator = debugged.evaluator();
    }

    @Override
    public void onCompiled(CompilationUnit unit) {
        LoadedSource source = debugged.sources().of(unit.topLevel());
        if (source.path() != null) {
            evaluator.offerDefaultBindings(unit.bindings());
            if (announced.add(source) || !history.isInPast()) {
                listener.loaded(source);
            }
        }
        if (mode != Mode.RUN && !evaluator.isPeeking()) {
            checker.bind(unit);
        }
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return seeker.wantsProbe(function, position)
                || (!seeker.isUnderWay() && checker.wantsProbe(function, position));
    }

    @Override
    public void onProbe(Fiber fiber) {
        if (!evaluator.isBusy()) {
            events.atProbe(fiber.frame(0));
        }
    }

    @Override
    public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
        if (mode != Mode.RUN && !evaluator.isBusy()) {
            events.atThrow(fiber, error, caught);
        }
    }

    @Override
    public void onUnhandledFault(Object value, Array trace) {
        if (mode != Mode.RUN && !evaluator.isBusy()) {
            events.atUnhandledFault(value, trace);
        }
    }

    @Override
    public void onLoggedError(Fiber fiber, String message) {
        if (mode != Mode.RUN && !evaluator.isBusy()) {
            events.atLoggedError(fiber, message);
        }
    }

    @Override
    public void onGameFrame(long number) {
        if (mode != Mode.RUN && !evaluator.isBusy()) {
            events.atGameFrame(number);
        }
    }

    @Override
    public @Nullable Object onSourceSet() {
        return history.isRecording() && !evaluator.isBusy() ? events.atSourceSet() : null;
    }

    @Override
    public void onLeave(Fiber fiber, Departure how, @Nullable Object result) {
        if (!evaluator.isPeeking() && followsData()) {
            checker.data.onLeave(fiber, how == Departure.YIELD);
        }
        if (evaluator.isBusy()) {
            return;
        } else if (seeker.isUnderWay()) {
            seeker.tellSearch(search -> search.onLeave(fiber.frame(0), how));
        } else {
            checker.stepper.onLeave(fiber, how, result);
            checker.dropStaleWatches();
        }
    }

    @Override
    public void onCatch(Fiber fiber) {
        if (!evaluator.isBusy()) {
            checker.stepper.onCatch(fiber);
        }
    }

    @Override
    public void onWrite(HeapObject object, @Nullable Object key) {
        if (!evaluator.isBusy() && !pauseLoop.isPaused() && followsData()) {
            checker.data.onWrite(object, key);
        }
    }

    @Override
    public void onBirth(HeapObject object) {
        if (!evaluator.isBusy() && followsData()) {
            checker.data.onBirth(object);
        }
    }

    /**
     * Whether watchpoints must hear what the script does. They need not during a seek, unless a search is using them.
     */
    private boolean followsData() {
        return !seeker.isUnderWay() || seeker.isSearching();
    }

    @Override
    public void onInterrupt(Fiber fiber) {
        checkLimits();
        if (!evaluator.isBusy()) {
            checker.data.releaseWriters();
            mailbox.serveWaiting();
            if (history.isRecording()) {
                seeker.onInterrupt();
            }
        }
    }

    @Override
    public void onBusy() {
        checkLimits();
        if (!evaluator.isBusy()) {
            seeker.onBusy();
        }
    }

    private void checkLimits() {
        mailbox.haltIfEnding();
        if (evaluator.isBusy()) {
            evaluator.tick();
        } else if (!seeker.isUnderWay()) {
            memory.check(history::forget);
        }
    }
}
