package nuthatch.debugger.local;

import java.util.HashSet;
import java.util.Set;
import nuthatch.debugger.history.History;
import nuthatch.debugger.inspect.Evaluator;
import nuthatch.debugger.inspect.Stage;
import nuthatch.debugger.reverse.Travel;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceFile;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/** The VM's debugger for one run. It passes on what the script does, but not what the debugger's evaluations do. */
final class Hooks implements DebugListener {
    private final Stage stage;
    private final Mode mode;
    private final Mailbox mailbox;
    private final SessionListener listener;
    private final MemoryGuard memory;
    private final Traps traps;
    private final History history;
    private final Travel travel;
    private final RunEvents moments;
    private final Pauses pauses;
    private final Evaluator evaluator;

    /** A replay compiles a source again. */
    private final Set<SourceFile> announced = new HashSet<>();

    Hooks(
            Stage stage,
            Mode mode,
            Mailbox mailbox,
            SessionListener listener,
            MemoryGuard memory,
            Traps traps,
            History history,
            Travel travel,
            RunEvents moments,
            Pauses pauses) {
        this.stage = stage;
        this.mode = mode;
        this.mailbox = mailbox;
        this.listener = listener;
        this.memory = memory;
        this.traps = traps;
        this.history = history;
        this.travel = travel;
        this.moments = moments;
        this.pauses = pauses;
        evaluator = stage.evaluator();
    }

    @Override
    public void onCompiled(CompilationUnit unit) {
        SourceFile source = stage.sources().of(unit.topLevel());
        if (source.path() != null) {
            evaluator.offerDefaultBindings(unit.bindings());
            if (announced.add(source) || !history.isInPast()) {
                listener.loaded(source);
            }
        }
        if (mode != Mode.RUN && !evaluator.isPeeking()) {
            traps.bind(unit);
        }
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return travel.wantsProbe(function, position) || (!travel.isUnderWay() && traps.wantsProbe(function, position));
    }

    @Override
    public void onProbe(Fiber fiber) {
        if (!evaluator.isBusy()) {
            moments.atProbe(fiber.frame(0));
        }
    }

    @Override
    public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
        if (mode != Mode.RUN && !evaluator.isBusy()) {
            moments.atThrow(fiber, error, caught);
        }
    }

    @Override
    public void onUnhandledFault(Object value, Array trace) {
        if (mode != Mode.RUN && !evaluator.isBusy()) {
            moments.atUnhandledFault(value, trace);
        }
    }

    @Override
    public void onLoggedError(Fiber fiber, String message) {
        if (mode != Mode.RUN && !evaluator.isBusy()) {
            moments.atLoggedError(fiber, message);
        }
    }

    @Override
    public void onGameFrame(long number) {
        if (mode != Mode.RUN && !evaluator.isBusy()) {
            moments.atGameFrame(number);
        }
    }

    @Override
    public @Nullable Object onSourceSet() {
        return history.isRecording() && !evaluator.isBusy() ? moments.atSourceSet() : null;
    }

    @Override
    public void onLeave(Fiber fiber, Departure how, @Nullable Object result) {
        if (!evaluator.isPeeking() && followsData()) {
            traps.data.onLeave(fiber, how == Departure.YIELD);
        }
        if (evaluator.isBusy()) {
            return;
        } else if (travel.isUnderWay()) {
            travel.tellSearch(search -> search.onLeave(fiber.frame(0), how));
        } else {
            traps.stepper.onLeave(fiber, how, result);
            traps.dropStaleWatches();
        }
    }

    @Override
    public void onCatch(Fiber fiber) {
        if (!evaluator.isBusy()) {
            traps.stepper.onCatch(fiber);
        }
    }

    @Override
    public void onWrite(HeapObject object, @Nullable Object key) {
        if (!evaluator.isBusy() && !pauses.isPaused() && followsData()) {
            traps.data.onWrite(object, key);
        }
    }

    @Override
    public void onBirth(HeapObject object) {
        if (!evaluator.isBusy() && followsData()) {
            traps.data.onBirth(object);
        }
    }

    /** Whether the data breakpoints, or a search in their place, are following the script. */
    private boolean followsData() {
        return !travel.isUnderWay() || travel.isSearching();
    }

    @Override
    public void onInterrupt(Fiber fiber) {
        checkLimits();
        if (!evaluator.isBusy()) {
            mailbox.serveWaiting();
            if (history.isRecording()) {
                travel.onInterrupt();
            }
        }
    }

    @Override
    public void onBusy() {
        checkLimits();
        if (!evaluator.isBusy()) {
            travel.onBusy();
        }
    }

    private void checkLimits() {
        mailbox.haltIfEnding();
        if (evaluator.isBusy()) {
            evaluator.tick();
        } else if (!travel.isUnderWay()) {
            memory.check(history::forget);
        }
    }
}
