package nuthatch.debugger.lab;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Session;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.stdlib.World;
import org.jspecify.annotations.Nullable;

/**
 * A host program that can be stepped in both directions. It runs in an ordinary {@link Session}, whose {@code step},
 * {@code resume} and {@code pause} work in the host's functions as they do in scripts, and lead from one to the other.
 * To go back, it runs again to that step, which the session's listener hears as a restart.
 *
 * <p>Any thread may call any method, and none blocks. A run stays paused at its last step until it is closed.
 */
public final class LabRun implements AutoCloseable {
    private final HostProgram program;
    private final LocalSession session;
    private final Consumer<Picture> viewer;
    private final ReplayedEffects effects = new ReplayedEffects();
    private final RunSummarizer summarizer;
    final Set<Integer> failingSteps;
    private volatile Set<Integer> breakpoints = Set.of();

    /** The latest run that has been asked for; only its pictures are shown. */
    private @Nullable Debuggee wanted;

    private @Nullable HostExecution current;
    private int position;
    private boolean inScript;

    /** Whether the session is on its way to {@link #position}. */
    private boolean seeking;

    private int forwards;

    /**
     * Starts the program, in place of whatever the session is running, and pauses at step 0.
     *
     * @param viewer gets a picture at every pause, on the session's thread, before the session's listener hears of it
     */
    public LabRun(HostProgram program, LocalSession session, Consumer<Picture> viewer) {
        this(program, session, viewer, Set.of());
    }

    /**
     * The same, with some calls made to fail, so that the other path through the code shows.
     *
     * @param failingSteps steps at which the picture says that the call {@linkplain Picture#canFail can fail}. A failure
     *     changes the steps that follow it, and none before
     */
    public LabRun(HostProgram program, LocalSession session, Consumer<Picture> viewer, Set<Integer> failingSteps) {
        this.failingSteps = Set.copyOf(failingSteps);
        this.program = program;
        this.session = session;
        this.viewer = viewer;
        summarizer = new RunSummarizer(program, effects, this.failingSteps);
        goTo(0);
    }

    /** Completes when a second run, on a thread of its own, has reached the end or a limit. */
    public CompletableFuture<RunSummary> summary() {
        return summarizer.summary();
    }

    /** Lines of the host program at which a resumed run stops. They count from 1, and take effect at once. */
    public void setBreakpoints(Set<Integer> lines) {
        breakpoints = Set.copyOf(lines);
    }

    /** Goes to the next step of the host, wherever that is. Scripts do not pause it, except where they throw. */
    public synchronized void forward() {
        if (seeking) {
            goTo(position + 1);
            return;
        }
        forwards++;
        HostExecution asked = current;
        // The answer matters only if it is a refusal, which is dealt with here.
        var unused = session.resume().exceptionally(refusal -> withdrawForward(asked));
    }

    /** Goes to the step before or, from a script, to the step of the host that came last. */
    public synchronized void back() {
        goTo(inScript ? position : position - 1);
    }

    /** A step beyond either end means that end. */
    public synchronized void goTo(int step) {
        int target = Math.max(0, step);
        position = target;
        inScript = false;
        seeking = true;
        forwards = 0;
        current = null;
        wanted = new Debuggee() {
            @Override
            public Path workingFolder() {
                return Path.of("").toAbsolutePath();
            }

            @Override
            public Map<Path, EditorBuffer> buffers() {
                return Map.of();
            }

            @Override
            public Execution open(World world, Output output, SourceReader reader) {
                return began(this, new HostExecution(LabRun.this, program, effects.newWorld(), output, target));
            }
        };
        session.start(wanted, Mode.DEBUG);
    }

    /** Stops the session, unless that has gone on to something else. */
    @Override
    public synchronized void close() {
        summarizer.cancel();
        if (seeking || current != null) {
            session.stop();
        }
        wanted = null;
        current = null;
        seeking = false;
    }

    private synchronized HostExecution began(Debuggee debuggee, HostExecution execution) {
        if (debuggee.equals(wanted)) {
            current = execution;
        }
        return execution;
    }

    synchronized void ended(HostExecution execution) {
        if (execution.equals(current)) {
            current = null;
            seeking = false;
        }
    }

    void show(HostExecution execution, Picture picture) {
        synchronized (this) {
            if (!execution.equals(current)) {
                return;
            }
            position = picture.step();
            inScript = picture.moment().isInScript();
            seeking = false;
        }
        viewer.accept(picture);
    }

    boolean hasBreakpoint(int line) {
        return breakpoints.contains(line);
    }

    /** Whether the session has been resumed by {@link #forward}. */
    synchronized boolean consumeForward() {
        boolean asked = forwards > 0;
        forwards = Math.max(0, forwards - 1);
        return asked;
    }

    private synchronized @Nullable Void withdrawForward(@Nullable HostExecution asked) {
        if (Objects.equals(asked, current)) {
            consumeForward();
        }
        return null;
    }
}
