package nuthatch.debugger.dap;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.dap.Targets.LaunchArguments;
import nuthatch.debugger.dap.Targets.Target;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ReverseExecution;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Step;
import org.eclipse.lsp4j.debug.CancelArguments;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.SteppingGranularity;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The requests that start a script, move it on and end it. */
final class RunRequests {

    record RestartArguments(@Nullable LaunchArguments arguments) {}

    private final CurrentSession session;
    private final Targets targets;
    private final ClientConnection connection;
    private final ClientConventions conventions;
    private final EventForwarder events;

    private @Nullable Target target;

    /** Completes when the session of the target has the breakpoints. */
    private CompletableFuture<Void> handover = done();

    private boolean configured;

    /** Whether the client has ended the session before its script could start. */
    private boolean calledOff;

    RunRequests(
            CurrentSession session,
            Targets targets,
            ClientConnection connection,
            ClientConventions conventions,
            EventForwarder events) {
        this.session = session;
        this.targets = targets;
        this.connection = connection;
        this.conventions = conventions;
        this.events = events;
    }

    @JsonRequest
    CompletableFuture<Capabilities> initialize(InitializeRequestArguments client) {
        conventions.learn(client);
        connection.beginSession();
        return completedFuture(AdapterCapabilities.of(session.get(), true));
    }

    @JsonRequest
    CompletableFuture<Void> launch(LaunchArguments arguments) {
        requireNoTarget();
        return adopt(targets.launch(arguments));
    }

    @JsonRequest
    CompletableFuture<Void> attach(Map<String, Object> arguments) {
        requireNoTarget();
        return adopt(targets.attach(arguments));
    }

    private void requireNoTarget() {
        if (target != null) {
            throw new RequestRefused("a script has been launched already");
        }
    }

    @JsonRequest
    CompletableFuture<Void> configurationDone(ConfigurationDoneArguments none) {
        if (configured) {
            throw new RequestRefused("the configuration is done already");
        }
        configured = true;
        return startIfReady();
    }

    @JsonRequest
    CompletableFuture<Void> restart(RestartArguments restart) {
        if (target == null || !isReady()) {
            throw new RequestRefused("no script has been started");
        } else if (target.isAttached()) {
            throw new RequestRefused("a target that was attached to cannot be restarted");
        }
        return restart.arguments == null ? startIfReady() : adopt(targets.launch(restart.arguments));
    }

    private CompletableFuture<Void> adopt(Target chosen) {
        target = chosen;
        if (chosen.program() != null) {
            conventions.rememberProgram(chosen.program());
        }
        handover = session.use(chosen);
        return startIfReady();
    }

    private boolean isReady() {
        return configured && !calledOff;
    }

    private CompletableFuture<Void> startIfReady() {
        if (target == null || !isReady()) {
            return done();
        }
        Target chosen = target;
        CompletableFuture<Void> underWay = chosen.isAttached() ? done() : events.expectStart();
        return handover.thenRun(chosen.start()).thenCompose(started -> underWay);
    }

    @JsonRequest
    CompletableFuture<Void> terminate(TerminateArguments none) {
        if (target == null || !isReady()) {
            calledOff = true;
            connection.endSession();
        } else {
            session.get().stop();
        }
        return done();
    }

    @JsonRequest
    CompletableFuture<Void> disconnect(DisconnectArguments none) {
        connection.hangUp();
        return done();
    }

    @JsonRequest
    CompletableFuture<Void> pause(PauseArguments anyThread) {
        return session.get().pause();
    }

    @JsonRequest("continue")
    CompletableFuture<ContinueResponse> resume(ContinueArguments anyThread) {
        ContinueResponse response = new ContinueResponse();
        response.setAllThreadsContinued(true);
        return session.get().resume().thenApply(resumed -> response);
    }

    @JsonRequest
    CompletableFuture<Void> next(NextArguments step) {
        boolean fine = step.getGranularity() == SteppingGranularity.INSTRUCTION;
        return session.get().step(fine ? Step.OVER_INSTRUCTION : Step.OVER, step.getThreadId());
    }

    @JsonRequest
    CompletableFuture<Void> stepIn(StepInArguments step) {
        Integer call = step.getTargetId();
        if (call != null) {
            return session.get()
                    .with(Capability.EXPRESSION_STEPS, steps -> steps.stepIntoCall(call, step.getThreadId()));
        }
        boolean fine = step.getGranularity() == SteppingGranularity.INSTRUCTION;
        return session.get().step(fine ? Step.INTO_INSTRUCTION : Step.INTO, step.getThreadId());
    }

    @JsonRequest
    CompletableFuture<Void> stepOut(StepOutArguments step) {
        return session.get().step(Step.OUT, step.getThreadId());
    }

    @JsonRequest
    CompletableFuture<Void> stepBack(StepBackArguments step) {
        boolean fine = step.getGranularity() == SteppingGranularity.INSTRUCTION;
        return back(fine ? ReverseStep.INSTRUCTION : ReverseStep.STEP, step.getThreadId());
    }

    /** The protocol has no such request, so this one is our own. */
    @JsonRequest
    CompletableFuture<Void> stepBackOut(StepOutArguments step) {
        return back(ReverseStep.OUT, step.getThreadId());
    }

    @JsonRequest
    CompletableFuture<Void> reverseContinue(ReverseContinueArguments anyThread) {
        return back(ReverseStep.CONTINUE, Session.CURRENT_THREAD);
    }

    private CompletableFuture<Void> back(ReverseStep how, int threadId) {
        return session.get().with(Capability.HISTORY, history -> history.back(how, threadId));
    }

    /** Cancels a seek in the history. Other requests go on, which the protocol allows. */
    @JsonRequest
    CompletableFuture<Void> cancel(CancelArguments what) {
        return events.progress().isCurrent(what.getProgressId())
                ? session.get().with(Capability.HISTORY, ReverseExecution::cancelSeek)
                : done();
    }

    private static CompletableFuture<Void> done() {
        return CompletableFuture.allOf();
    }
}
