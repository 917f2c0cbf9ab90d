package nuthatch.debugger.inspect;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Exit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Runs snippets in a VM that is paused or idle. A checkpoint is taken before each, so that it can be undone. To
 * <em>peek</em> is to evaluate and then undo, as for a watch.
 *
 * <p>While {@link #isBusy}, the VM's debugger must ignore probes and throws, and pass interrupts to {@link #tick}.
 * While {@link #isPeeking}, the VM's world must call {@link #checkEffect}, and drop what is printed.
 */
public final class SnippetEvaluator {
    private static final Duration TIME_LIMIT = Duration.ofMillis(1500);
    private static final int MOST_COMPILED = 1000;

    private enum State {
        IDLE,
        PEEKING,
        EXECUTING
    }

    /** Whether the changes that {@link #execute} makes are kept. */
    public enum Retention {
        KEPT,
        /**
         * They are kept, for a history to record. Code that changes nothing is undone, so that a replay need not repeat
         * it.
         */
        RECORDED,
        /** They are kept, and there is no time limit. This is for a replay of recorded code. */
        REPEATED,
        /** They are undone. This only finds out whether the code would change anything. */
        TRIAL
    }

    private final Vm vm;
    private final Sources sources;
    private final OuterVariables outerVariables;

    /** Compiled snippets, since the condition of a breakpoint may be evaluated millions of times. */
    private final Map<Evaluation.Key, Prototype> compiled = new HashMap<>();

    private Object defaultBindings = Nil.NULL;
    private State state = State.IDLE;
    private Retention retention = Retention.KEPT;
    private boolean changed;
    private @Nullable Snippet peeked;
    private boolean hostCalled;
    private long deadline;
    private @Nullable String abandonment;

    public SnippetEvaluator(Vm vm, Sources sources) {
        this.sources = sources;
        this.vm = vm;
        outerVariables = new OuterVariables(vm);
    }

    /**
     * Offers the bindings that a snippet uses if it has no frame, or its frame's source has none. Only the first offer
     * counts.
     */
    public void offerDefaultBindings(Object bindings) {
        defaultBindings = defaultBindings instanceof Nil ? bindings : defaultBindings;
    }

    Object defaultBindings() {
        return defaultBindings;
    }

    /**
     * Evaluates a snippet, and then undoes its changes. Objects that it has made keep their contents.
     *
     * @param reader is given the result before anything is undone
     * @throws RequestRefused if it fails, takes too long or reaches outside the VM
     */
    public <T> T peek(Snippet snippet, @Nullable FrameView frame, Function<Object, T> reader) {
        if (compiled.size() > MOST_COMPILED) {
            compiled.clear();
        }
        peeked = snippet;
        return guarded(
                State.PEEKING,
                fiber -> reader.apply(evaluation(fiber, snippet, frame).run(compiled)));
    }

    /** For the reader of a {@link #peek}: whether there are changes to undo. */
    boolean willUndo() {
        return vm.heap().hasChanged();
    }

    /**
     * Evaluates a snippet and keeps its changes. What it declares stays in scope for later snippets.
     *
     * @param target gets the value
     * @throws RequestRefused if it fails; or if it takes too long, and then it is undone
     */
    public Object execute(Snippet snippet, @Nullable FrameView frame, @Nullable Lvalue target) {
        compiled.clear();
        return execute(fiber -> {
            Object value = evaluation(fiber, snippet, frame).run(new HashMap<>());
            if (target != null) {
                target.set(value);
            }
            return value;
        });
    }

    private Evaluation evaluation(Fiber fiber, Snippet snippet, @Nullable FrameView frame) {
        return new Evaluation(fiber, snippet, sources.charsetOf(frame), frame, defaultBindings, outerVariables);
    }

    public void setRetention(Retention retention) {
        this.retention = retention;
        changed = false;
    }

    /** Whether the last evaluation changed anything that existed before it, even if a trial has undone that. */
    public boolean hasChanged() {
        return changed;
    }

    /** Does other work under the same limits. */
    public Object execute(Function<Fiber, Object> work) {
        return guarded(State.EXECUTING, work);
    }

    public boolean isBusy() {
        return state != State.IDLE;
    }

    public boolean isPeeking() {
        return state == State.PEEKING;
    }

    /**
     * Cuts off an evaluation whose time is up. A single tick can take long, so this asks to be called again at the very
     * next one.
     */
    public void tick() {
        vm.ticker().interrupt();
        if (System.nanoTime() - deadline > 0 && (isPeeking() || retention != Retention.REPEATED)) {
            abandon("cut off after " + TIME_LIMIT.toMillis() / 1000.0 + " s"
                    + (hostCalled ? "" : "; its changes to variables are undone"));
        }
    }

    public void checkEffect() {
        if (isPeeking()) {
            abandon("only the prompt may use files, input, clocks or the system");
        }
    }

    /**
     * The evaluation in progress is calling a host that keeps state of its own, such as references to objects. It is
     * then not undone, which would leave the two at odds. An exception of the host's only makes it fail.
     */
    public void noteHostCall() {
        if (isPeeking() && !hostCalled && peeked != null && peeked.assigns()) {
            abandon("only the prompt may both assign and call the host");
        }
        hostCalled = true;
    }

    /** Lets go of all that has been declared at the prompt. */
    public void forgetDeclarations() {
        Evaluation.forgetDeclarations(vm);
    }

    /** Ends the evaluation in progress in a way that no script can catch, and undoes it. */
    public void abandon(String reason) {
        abandonment = reason;
        throw new Halt(reason);
    }

    private <T> T guarded(State kind, Function<Fiber, T> work) {
        state = kind;
        deadline = System.nanoTime() + TIME_LIMIT.toNanos();
        abandonment = null;
        hostCalled = false;
        vm.ticker().interrupt();
        try {
            return vm.debugging().aside(fiber -> underCheckpoint(fiber, work));
        } catch (ScriptError error) {
            throw refusalFor(error);
        } catch (Exit exit) {
            throw new RequestRefused("only a script can end its program");
        } catch (Halt halt) {
            if (abandonment == null) {
                throw halt;
            }
            throw new RequestRefused(abandonment);
        } catch (RuntimeException failure) {
            throw hostCalled && !(failure instanceof RequestRefused) ? new RequestRefused(failure.toString()) : failure;
        } finally {
            state = State.IDLE;
        }
    }

    private <T> T underCheckpoint(Fiber fiber, Function<Fiber, T> work) {
        Heap heap = vm.heap();
        Checkpoint before = heap.checkpoint();
        try {
            T result = work.apply(fiber);
            if (fiber.state() == Fiber.State.SUSPENDED) {
                // Nothing but undoing frees the fiber for the next evaluation.
                hostCalled = false;
                abandon("an evaluation cannot suspend");
            }
            return result;
        } catch (ScriptError error) {
            // Describe the thrown value now, before the undoing can change it.
            throw refusalFor(error);
        } finally {
            boolean undone = !hostCalled && (isPeeking() || abandonment != null);
            changed = !undone && heap.hasChanged();
            if (undone || retention == Retention.TRIAL || (retention == Retention.RECORDED && !changed)) {
                heap.restore(before);
            }
            heap.release(before);
        }
    }

    private static RequestRefused refusalFor(ScriptError error) {
        return new RequestRefused(ValueFormatter.inMessage(error.value()).replaceFirst("^ERROR: ", ""));
    }
}
