package nuthatch.debugger.agent;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import nuthatch.debugger.attach.Messages;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.breakpoints.LogMessage;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.Lvalue;
import nuthatch.debugger.inspect.Snippet;
import nuthatch.debugger.inspect.SnippetEvaluator;
import nuthatch.debugger.inspect.Sources;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Moment.Phase;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.stopping.PendingStop;
import nuthatch.debugger.stopping.StopChecker;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** One debugger's stay. It carries out the requests on the host's thread, and holds the script in a pause. */
final class AgentSession implements StopChecker.Owner {
    static final Duration BETWEEN_CALLBACKS = Duration.ofMillis(16);
    private static final Duration LONGEST_HOLD = Duration.ofSeconds(2);

    /** The agent's side of it. */
    interface Host {
        void whilePaused();

        /** The debugger has not stopped at an uncaught throw. */
        void unseenThrow(Fiber fiber, ScriptError error);

        /** The VM needs another listener. */
        void ended();
    }

    private final Vm vm;
    private final AgentConnection client;
    private final Host host;
    private final SnippetEvaluator evaluator;
    private final StopChecker checker;
    private final ForwardedOutput output;
    private final AgentBreakpoints breakpoints = new AgentBreakpoints();
    private final TrailRecorder trail = new TrailRecorder(this::isRunning);

    private boolean stopsAtUncaught = true;
    private boolean stopsAtCaught;
    private boolean ended;
    private int lastWatchable;

    /** How many {@code start}s the debugger owes: one at first, and one for each source that was held. */
    private int startsOwed = 1;

    /** Whether breakpoints have been set or cleared since they were bound. They come many at a time. */
    private boolean unbound;

    /** A host may compile one text over and over. */
    private @Nullable Source lastAnnounced;

    private @Nullable AgentPause pause;

    AgentSession(Vm vm, AgentConnection client, Host host) {
        this.vm = vm;
        this.client = client;
        this.host = host;
        Sources sources = new Sources(Map.of());
        evaluator = new SnippetEvaluator(vm, sources);
        evaluator.offerDefaultBindings(vm.mainFiber().rootTable());
        checker = new StopChecker(vm, sources, evaluator, breakpoints, this);
        output = new ForwardedOutput(client);
    }

    void begin() {
        Map<String, Source> latest = new LinkedHashMap<>();
        for (CompilationUnit unit : CodeBreakpoints.unitsOf(vm.debugging().functions())) {
            latest.put(sourceOf(unit).name(), sourceOf(unit));
        }
        latest.remove(Snippet.NAME);
        announce(latest.values(), false);
        vm.debugging().attach(new AgentHooks(this, evaluator, checker, trail, output));
    }

    private static Source sourceOf(CompilationUnit unit) {
        return unit.topLevel().header().source();
    }

    private void announce(Collection<Source> sources, boolean held) {
        client.tell(new Messages.Sources(
                sources.stream().map(Messages.SourceInfo::of).toList(), held));
    }

    /** Whether the debugger has set its breakpoints. */
    boolean hasStarted() {
        return startsOwed == 0;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Lets the script go on, and leaves nothing of the debugger's in the VM. */
    void end() {
        if (!ended) {
            ended = true;
            pause = null;
            client.close();
            vm.heap().watch(Set.of());
            vm.heap().followNothing();
            evaluator.forgetDeclarations();
            host.ended();
        }
    }

    // Requests

    /** Whether what runs is the script itself, rather than an evaluation or the host's work during a pause. */
    boolean isRunning() {
        return pause == null && !evaluator.isBusy();
    }

    void serveWaiting() {
        if (isRunning()) {
            serve(Duration.ZERO);
        }
    }

    private void serveWhile(BooleanSupplier waiting) {
        long lastCallback = System.nanoTime();
        while (!ended && waiting.getAsBoolean()) {
            if (System.nanoTime() - lastCallback < BETWEEN_CALLBACKS.toNanos()) {
                serve(BETWEEN_CALLBACKS);
            } else {
                host.whilePaused();
                lastCallback = System.nanoTime();
            }
        }
    }

    /** Serves the requests that have come, or else one that comes in time. */
    private void serve(Duration longest) {
        for (int left = Math.max(1, client.waitingRequests()); left > 0 && !client.isOver(); left--) {
            AgentRequest request = client.nextRequest(longest);
            if (request != null) {
                reply(request);
            }
        }
        if (client.isOver()) {
            end();
        } else if (unbound) {
            unbound = false;
            checker.bind();
            checker.announceChanges();
        }
    }

    private void reply(AgentRequest request) {
        int number = 0;
        JsonObject reply = new JsonObject();
        try {
            number = request.number();
            Record answer = answer(request.word(), request);
            reply = answer == null ? reply : Messages.toJson(answer);
        } catch (RequestRefused refusal) {
            reply.addProperty("error", ByteStrings.fromText(String.valueOf(refusal.getMessage())));
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            // No request may bring the host down.
            reply.addProperty("error", ByteStrings.fromText("the agent has failed: " + failure));
        }
        client.reply(number, reply);
    }

    private @Nullable Record answer(String command, AgentRequest request) {
        unbound |= command.equals("break") || command.equals("data") || command.equals("clear");
        switch (command) {
            case "ping" -> {}
            case "start" -> startsOwed = Math.max(0, startsOwed - 1);
            case "hold" -> breakpoints.setHeld(request);
            case "break" -> breakpoints.setOnCode(request);
            case "data" -> breakpoints.setOnData(request);
            case "clear" -> breakpoints.remove(request.number());
            case "catch" -> {
                stopsAtUncaught = request.flag();
                stopsAtCaught = request.flag();
            }
            case "pause" -> {
                if (pause == null) {
                    checker.stepper.stopAnywhere(Reason.PAUSE);
                }
            }
            default -> {
                return answerInPause(command, request);
            }
        }
        return null;
    }

    private @Nullable Record answerInPause(String command, AgentRequest request) {
        if (pause == null) {
            throw new RequestRefused("the script is not paused");
        }
        switch (command) {
            case "continue" -> checker.stepper.cancel();
            case "step" -> step(pause.innermost(request), request.word());
            case "trail" -> {
                return pause.trail(trail.lines());
            }
            case "watch" -> {
                Lvalue place = pause.place(request);
                return new Messages.Watch(checker.data
                        .offer(++lastWatchable, request.text(), place)
                        .id());
            }
            default -> {
                return pause.answer(command, request);
            }
        }
        pause = null;
        return null;
    }

    private void step(@Nullable FrameView from, String kind) {
        Step step = Arrays.stream(Step.values())
                .filter(each -> each.name().equalsIgnoreCase(kind))
                .findFirst()
                .orElseThrow(() -> new RequestRefused("there is no such step"));
        if (from == null) {
            checker.stepper.stopAnywhere(Reason.STEP);
        } else {
            checker.stepper.begin(step, from);
        }
    }

    // Pausing

    void thrown(Fiber fiber, ScriptError error, boolean caught) {
        FrameView.Active frame = FrameLookup.nearestScript(fiber, 0);
        if (frame != null && (caught ? stopsAtCaught : stopsAtUncaught) && !client.isOver()) {
            Reason reason = caught ? Reason.CAUGHT_THROW : Reason.UNCAUGHT_THROW;
            PendingStop stop = new PendingStop(frame, reason, List.of(), List.of(), null);
            hold(new AgentPause(vm, evaluator, stop, error.value()), frame.fiber());
        } else if (!caught) {
            host.unseenThrow(fiber, error);
        }
    }

    void stopIf(@Nullable PendingStop stop, Fiber fiber) {
        if (stop != null) {
            hold(new AgentPause(vm, evaluator, stop, null), fiber);
        }
    }

    /** Serves requests until the script is to go on. If the host's callback fails, that ends the session. */
    private void hold(AgentPause begun, Fiber fiber) {
        pause = begun;
        try {
            vm.debugging().whilePaused(() -> {
                client.tell(begun.describe(fiber));
                serveWhile(() -> pause != null);
            });
        } finally {
            if (pause != null) {
                end();
            }
        }
        checker.data.resume();
    }

    void compiled(CompilationUnit unit) {
        Source source = sourceOf(unit);
        if (evaluator.isPeeking() || source.name().equals(Snippet.NAME)) {
            return;
        }
        boolean isNews = !source.equals(lastAnnounced);
        // A debugger that was late last time is not waited for.
        boolean held = isNews && isRunning() && hasStarted() && breakpoints.isHeld(source);
        if (isNews) {
            lastAnnounced = source;
            announce(List.of(source), held);
        }
        checker.bind(unit);
        if (held) {
            awaitStart();
        }
    }

    private void awaitStart() {
        startsOwed++;
        long deadline = System.nanoTime() + LONGEST_HOLD.toNanos();
        vm.debugging().whilePaused(() -> serveWhile(() -> !hasStarted() && System.nanoTime() - deadline < 0));
    }

    // What the breakpoints tell

    @Override
    public long countHit(int breakpoint, Phase phase, FrameView.Active frame) {
        return breakpoints.countHit(breakpoint);
    }

    @Override
    public void logged(int breakpoint, LogMessage message, List<String> values) {
        output.log(breakpoint, values);
    }

    @Override
    public void conditionFailed(String why) {
        // The stop that follows says so.
    }

    @Override
    public void statusChanged(BreakpointStatus status) {
        if (status.state() == BreakpointStatus.State.BOUND) {
            client.tell(new Messages.Bound(status.id(), status.line(), false));
        } else if (status.state() == BreakpointStatus.State.FAILED) {
            client.tell(new Messages.Unbound(status.id(), ByteStrings.fromText(status.message())));
        }
    }
}
