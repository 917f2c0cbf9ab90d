package nuthatch.debugger.attach.dagor;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import nuthatch.debugger.attach.RequestThread;
import nuthatch.debugger.attach.SourceMapper;
import nuthatch.debugger.attach.dagor.DagorClient.Suspension;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.ThrowFilter;
import org.jspecify.annotations.Nullable;

/** A session on the debugger of a Dagor game. Nothing is sent to that before {@link #start}. */
public final class DagorSession implements Session {
    private static final int POLL_MILLIS = 40;

    /** How often new sources are looked for. It also keeps a pause alive, which the game ends after 6 s of silence. */
    private static final long REFRESH_NANOS = SECONDS.toNanos(1);

    private static final int DETACH_SECONDS = 3;

    private final RequestThread thread = new RequestThread();

    /** The game keeps its breakpoints when its debugger quits, so quitting waits until they are removed. */
    private final Thread onQuit = new Thread(this::detachAndWait, "detach from a Dagor game");

    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final DagorGame address;
    private final DagorClient game;
    private final SourceMapper sources;
    private final DagorBreakpoints breakpoints;
    private final DagorInspector inspector;
    private final DagorRunControl control;
    private final Set<String> loaded = new HashSet<>();

    private volatile SessionListener listener = new SessionListener() {};
    private boolean attached;

    /** Whether the game's VM is thought to have the debugger's hook. One that the game makes anew has not. */
    private boolean hooked;

    private @Nullable Suspension pause;
    private long nextRefresh = System.nanoTime();

    /** The folder is the project's, from which the game's relative source names count. */
    public DagorSession(DagorGame address, Path folder) {
        this.address = address;
        game = new DagorClient(address);
        sources = new SourceMapper(folder, "");
        breakpoints = new DagorBreakpoints(game, sources);
        inspector = new DagorInspector(game, sources);
        control = new DagorRunControl(game, breakpoints, inspector, this::say);
    }

    @Override
    public void connect(SessionListener newListener) {
        listener = newListener;
    }

    /** Attaches, with the breakpoints that have been set. If that fails, the listener hears why, and of the end. */
    public void start() {
        var unused = run(() -> {
            attached = true;
            listener.started(Mode.DEBUG);
            if (game.state().isPresent()) {
                end("Another debugger has paused " + address + ".");
                return;
            }
            Runtime.getRuntime().addShutdownHook(onQuit);
            game.send("breakpoint_remove_all");
            say("Attached to " + address + ". Its debugger cannot tell caught throws from uncaught ones.");
            poll();
        });
    }

    @Override
    public String whyMissing(Capability<?> missing) {
        return "Dagor's debugger does not support " + missing.description();
    }

    // The session's thread

    private <T> CompletableFuture<T> call(Supplier<T> request) {
        return thread.call(() -> endingIfGone(request));
    }

    private <T> T endingIfGone(Supplier<T> request) {
        try {
            return request.get();
        } catch (UncheckedIOException gone) {
            String why = Optional.ofNullable(gone.getCause()).orElseThrow().getMessage();
            end("There is no link to " + address + ": " + why + ".");
            throw new RequestRefused("the game does not answer");
        }
    }

    private CompletableFuture<Void> run(Runnable request) {
        return call(() -> {
                    request.run();
                    return true;
                })
                .thenRun(() -> {});
    }

    private <T> CompletableFuture<T> inPause(Supplier<T> request) {
        return call(() -> {
            if (pause == null) {
                throw new RequestRefused("the script is not paused");
            }
            return request.get();
        });
    }

    private void say(String line) {
        listener.output(Channel.DEBUGGER, line + "\n");
    }

    // Following the game

    private void poll() {
        if (!attached) {
            return;
        }
        boolean wasSentOn = false;
        try {
            wasSentOn = endingIfGone(this::follow);
        } catch (RuntimeException failure) {
            detach("Detached, since the game's reply could not be read: " + failure);
        }
        CompletableFuture.delayedExecutor(wasSentOn ? 0 : POLL_MILLIS, MILLISECONDS, thread::later)
                .execute(this::poll);
    }

    /** Whether the game has stopped, and has been sent on. It may then stop again at once. */
    private boolean follow() {
        boolean isDue = System.nanoTime() - nextRefresh >= 0;
        if (isDue) {
            refresh();
        }
        if (pause != null && !isDue) {
            return false;
        }
        Optional<Suspension> state = game.state();
        if (pause != null && !state.map(pause::isAtSamePlace).orElse(false)) {
            // Its own page has sent it on, or it has waited too long for this machine.
            pause = null;
            hooked = false;
            listener.continued();
        }
        if (pause != null || state.isEmpty()) {
            return false;
        }
        control.arrive(state.get()).ifPresent(stop -> {
            pause = state.get();
            listener.stopped(stop);
        });
        return pause == null;
    }

    private void refresh() {
        for (String name : game.sources()) {
            if (loaded.add(name)) {
                listener.loaded(sources.sourceNamed(name));
            }
        }
        breakpoints.bind(loaded).forEach(listener::breakpointChanged);
        hook();
        nextRefresh = System.nanoTime() + REFRESH_NANOS;
    }

    /** This does not attach at every turn, since the game asserts if its VM goes between the two requests. */
    private void hook() {
        if (pause == null) {
            boolean hasVm = game.hasVm();
            if (hasVm && !hooked) {
                game.send("attach");
            }
            hooked = hasVm;
        }
    }

    private void detach(String why) {
        try {
            if (attached) {
                control.detach();
            }
            end(why);
        } catch (UncheckedIOException gone) {
            end("Detached, but the game has not answered.");
        }
    }

    private void end(String why) {
        if (attached) {
            attached = false;
            pause = null;
            say(why);
            listener.exited(0, Ending.DETACHED);
        }
        ended.complete(true);
        try {
            Runtime.getRuntime().removeShutdownHook(onQuit);
        } catch (IllegalStateException quitting) {
            // The hook is what has asked for this.
        }
    }

    private void detachAndWait() {
        stop();
        ended.completeOnTimeout(false, DETACH_SECONDS + 1, SECONDS).join();
    }

    // Running

    @Override
    public void stop() {
        game.giveUpAfter(DETACH_SECONDS);
        var unused = run(() -> detach("Detached."));
    }

    @Override
    public CompletableFuture<Void> pause() {
        return run(() -> {
            if (attached && pause == null) {
                // The game may have replaced its VM unnoticed.
                hooked = false;
                hook();
                control.pause();
            }
        });
    }

    @Override
    public CompletableFuture<Void> resume() {
        return goOn(control::resume);
    }

    @Override
    public CompletableFuture<Void> step(Step step, int threadId) {
        return goOn(() -> {
            if (step == Step.OVER_INSTRUCTION || step == Step.INTO_INSTRUCTION) {
                throw new RequestRefused(whyMissing(Capability.DISASSEMBLY));
            }
            control.step(step);
        });
    }

    @Override
    public CompletableFuture<Void> runTo(SourceId source, int line) {
        return goOn(() -> {
            breakpoints.setCursor(source, line, loaded);
            control.resume();
        });
    }

    private CompletableFuture<Void> goOn(Runnable command) {
        return inPause(() -> {
                    command.run();
                    pause = null;
                    listener.continued();
                    return true;
                })
                .thenRun(() -> {});
    }

    // Breakpoints

    @Override
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId source, List<BreakpointSpec.Line> wanted) {
        return call(() -> {
            breakpoints.replace(source, wanted);
            if (attached) {
                List<BreakpointStatus> changed = breakpoints.bind(loaded);
                List<BreakpointStatus> answer = breakpoints.statusesOf(source);
                changed.stream().filter(other -> !answer.contains(other)).forEach(listener::breakpointChanged);
                hooked = false;
                hook();
            }
            return breakpoints.statusesOf(source);
        });
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setFunctionBreakpoints(List<BreakpointSpec.Function> wanted) {
        return call(() -> wanted.stream().map(breakpoints::refuse).toList());
    }

    @Override
    public CompletableFuture<Void> setThrowFilters(Set<ThrowFilter> filters) {
        return run(() -> control.setThrowFilters(filters));
    }

    // Looking

    @Override
    public CompletableFuture<List<ScriptThread>> threads() {
        return inPause(() -> List.of(new ScriptThread(ScriptThread.MAIN, ScriptThread.Kind.MAIN, "main", false)));
    }

    @Override
    public CompletableFuture<ListPage<StackFrame>> frames(int threadId, int start, int count) {
        return inPause(() -> inspector.frames(start, count));
    }

    @Override
    public CompletableFuture<FrameScopes> scopes(int frameId) {
        return inPause(() -> inspector.scopes(frameId));
    }

    @Override
    public CompletableFuture<ListPage<DebugVariable>> children(int variableId, int start, int count) {
        return inPause(() -> inspector.children(variableId, start, count));
    }

    // Evaluating

    @Override
    public CompletableFuture<DebugVariable> peek(String expression, int frameId) {
        return inPause(() -> inspector.peek(expression, frameId));
    }

    @Override
    public CompletableFuture<DebugVariable> evaluate(String code, int frameId) {
        return inPause(() -> inspector.evaluate(code, frameId));
    }

    @Override
    public CompletableFuture<DebugVariable> assign(int variableId, String expression, int frameId) {
        return inPause(() -> inspector.assign(variableId, expression, frameId));
    }

    @Override
    public void close() {
        stop();
        thread.shutdown();
    }
}
