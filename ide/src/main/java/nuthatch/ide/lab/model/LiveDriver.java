package nuthatch.ide.lab.model;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.util.Subscription;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.LabRun;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Step;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/** Runs a program in the Lab's interpreter, under the debugger. */
final class LiveDriver implements RunDriver {
    private final HostProgram program;
    private final Set<Integer> failingSteps;
    private final ScriptDebugger scripts;
    private final Listener listener;
    private @Nullable LabRun run;
    private Subscription watching = Subscription.EMPTY;
    private Set<Integer> breakpoints = Set.of();

    /** The API calls at {@code failingSteps} are made to fail. */
    LiveDriver(HostProgram program, Set<Integer> failingSteps, ScriptDebugger scripts, Listener listener) {
        this.program = program;
        this.failingSteps = failingSteps;
        this.scripts = scripts;
        this.listener = listener;
    }

    @Override
    public void goTo(int step) {
        if (run == null) {
            scripts.startBy(this::begin);
        } else {
            scripts.startBy(session -> requireNonNull(run).goTo(step));
        }
    }

    private void begin(LocalSession session) {
        run = new LabRun(program, session, listener::arrived, failingSteps);
        run.setBreakpoints(breakpoints);
        watching = scripts.debugger().state().subscribe((before, now) -> {
            if (now == DebugModel.State.IDLE) {
                listener.ended();
            }
        });
        // The summary of a run that has been stopped fails, which is no cause for a message.
        var unused =
                run.summary().thenAccept(whole -> listener.measured(new Extent(whole.steps(), whole.mistakeSteps())));
    }

    @Override
    public void forward() {
        requireNonNull(run).forward();
    }

    @Override
    public void step(Step step) {
        ask(session -> session.step(step));
    }

    @Override
    public void back() {
        scripts.startBy(session -> requireNonNull(run).back());
    }

    @Override
    public void resume() {
        ask(Session::resume);
    }

    @Override
    public void pause() {
        scripts.debugger().tell(Session::pause);
    }

    /** One on a line with no code stops at the next that has some. */
    @Override
    public void setBreakpoints(Set<Breakpoint> wanted) {
        var stopping = new TreeSet<>(program.stoppingLines());
        breakpoints = wanted.stream()
                .map(breakpoint -> stopping.ceiling(breakpoint.line()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        if (run != null) {
            run.setBreakpoints(breakpoints);
        }
    }

    @Override
    public void close() {
        watching.unsubscribe();
        if (run != null) {
            run.close();
        }
    }

    private void ask(Function<Session, CompletableFuture<Void>> command) {
        Tasks.forget(scripts.debugger().ask(command).thenAccept(answer -> {
            if (answer.isRefused()) {
                listener.stayed();
            }
        }));
    }
}
