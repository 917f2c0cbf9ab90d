package nuthatch.debugger.dap;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.inspect.Refusal;
import nuthatch.debugger.session.Back;
import nuthatch.debugger.session.Launch;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Step;
import nuthatch.vm.dagor.frames.MainLoop;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.stdlib.Environment;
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
    /** The arguments of {@code launch}. */
    record Configuration(
            @Nullable String program,
            @Nullable List<String> args,
            @Nullable String cwd,
            @Nullable Map<String, @Nullable String> env,
            @Nullable Boolean stopOnEntry,
            @Nullable Boolean noDebug,
            @Nullable Long frames) {}

    record RestartArguments(@Nullable Configuration arguments) {}

    private final Session session;
    private final Wire wire;
    private final Dialect dialect;
    private final Events events;

    private @Nullable Launch launch;
    private Mode mode = Mode.DEBUG;
    private boolean configured;

    /** Whether the client has ended the session before its script could start. */
    private boolean calledOff;

    RunRequests(Session session, Wire wire, Dialect dialect, Events events) {
        this.session = session;
        this.wire = wire;
        this.dialect = dialect;
        this.events = events;
    }

    @JsonRequest
    CompletableFuture<Capabilities> initialize(InitializeRequestArguments client) {
        dialect.learn(client);
        wire.beginSession();
        Capabilities can = new Capabilities();
        can.setSupportsConfigurationDoneRequest(true);
        can.setSupportsRestartRequest(true);
        can.setSupportsTerminateRequest(true);
        can.setSupportsConditionalBreakpoints(true);
        can.setSupportsHitConditionalBreakpoints(true);
        can.setSupportsLogPoints(true);
        can.setSupportsFunctionBreakpoints(true);
        can.setSupportsDataBreakpoints(true);
        can.setExceptionBreakpointFilters(BreakpointRequests.filters());
        can.setSupportsExceptionInfoRequest(true);
        can.setSupportsDelayedStackTraceLoading(true);
        can.setSupportsEvaluateForHovers(true);
        can.setSupportsStepBack(true);
        can.setSupportsCancelRequest(true);
        can.setSupportsSetVariable(true);
        can.setSupportsSetExpression(true);
        can.setSupportsSteppingGranularity(true);
        can.setSupportsDisassembleRequest(true);
        return completedFuture(can);
    }

    @JsonRequest
    CompletableFuture<Void> launch(Configuration configuration) {
        if (launch != null) {
            throw new Refusal("a script has been launched already");
        }
        adopt(configuration);
        return startIfReady();
    }

    @JsonRequest
    CompletableFuture<Void> configurationDone(ConfigurationDoneArguments none) {
        if (configured) {
            throw new Refusal("the configuration is done already");
        }
        configured = true;
        return startIfReady();
    }

    @JsonRequest
    CompletableFuture<Void> restart(RestartArguments restart) {
        if (launch == null || !isReady()) {
            throw new Refusal("no script has been started");
        } else if (restart.arguments != null) {
            adopt(restart.arguments);
        }
        return startIfReady();
    }

    private void adopt(Configuration configuration) {
        Path program = dialect.pathFromClient(Dialect.required(configuration.program, "program"));
        Path folder = configuration.cwd == null ? null : dialect.pathFromClient(configuration.cwd);
        Path script = (folder == null ? program : folder.resolve(program)).toAbsolutePath();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new Refusal("the working folder " + folder + " does not exist");
        }
        try {
            SourceFiles.read(script, script.toString());
        } catch (IOException unreadable) {
            throw new Refusal(String.valueOf(unreadable.getMessage()));
        }
        dialect.rememberProgram(script);
        List<String> arguments = configuration.args == null ? List.of() : configuration.args;
        arguments.forEach(argument -> Dialect.required(argument, "an element of args"));
        long frames = configuration.frames == null ? 0 : configuration.frames;
        if (frames < 0 || frames > MainLoop.MOST_FRAMES) {
            throw new Refusal("`frames` must be from 0 to " + MainLoop.MOST_FRAMES);
        }
        launch = new Launch(script, arguments, folder == null ? script.resolveSibling("") : folder, Map.of())
                .withFrames(frames)
                .withEnvironment(configuration.env == null ? Environment.INHERITED : environment(configuration.env));
        mode = isSet(configuration.noDebug)
                ? Mode.RUN
                : isSet(configuration.stopOnEntry) ? Mode.STOP_ON_ENTRY : Mode.DEBUG;
    }

    private static Environment environment(Map<String, @Nullable String> variables) {
        Map<String, Optional<String>> changes = new HashMap<>();
        variables.forEach((name, value) -> {
            if (name.isEmpty() || name.contains("=") || (name + value).contains("\0")) {
                throw new Refusal("`env` cannot set `" + name + "`: it needs a name without `=`, and no NUL");
            }
            changes.put(name, Optional.ofNullable(value));
        });
        return new Environment(changes);
    }

    private static boolean isSet(@Nullable Boolean option) {
        return option != null && option;
    }

    private boolean isReady() {
        return configured && !calledOff;
    }

    private CompletableFuture<Void> startIfReady() {
        if (launch == null || !isReady()) {
            return done();
        }
        CompletableFuture<Void> underWay = events.expectStart();
        session.start(launch, mode);
        return underWay;
    }

    @JsonRequest
    CompletableFuture<Void> terminate(TerminateArguments none) {
        if (launch == null || !isReady()) {
            calledOff = true;
            wire.endSession();
        } else {
            session.stop();
        }
        return done();
    }

    @JsonRequest
    CompletableFuture<Void> disconnect(DisconnectArguments none) {
        wire.hangUp();
        return done();
    }

    @JsonRequest
    CompletableFuture<Void> pause(PauseArguments anyThread) {
        return session.pause();
    }

    @JsonRequest("continue")
    CompletableFuture<ContinueResponse> resume(ContinueArguments anyThread) {
        ContinueResponse response = new ContinueResponse();
        response.setAllThreadsContinued(true);
        return session.resume().thenApply(resumed -> response);
    }

    @JsonRequest
    CompletableFuture<Void> next(NextArguments step) {
        boolean fine = step.getGranularity() == SteppingGranularity.INSTRUCTION;
        return session.step(fine ? Step.OVER_INSTRUCTION : Step.OVER, step.getThreadId());
    }

    @JsonRequest
    CompletableFuture<Void> stepIn(StepInArguments step) {
        boolean fine = step.getGranularity() == SteppingGranularity.INSTRUCTION;
        return session.step(fine ? Step.INTO_INSTRUCTION : Step.INTO, step.getThreadId());
    }

    @JsonRequest
    CompletableFuture<Void> stepOut(StepOutArguments step) {
        return session.step(Step.OUT, step.getThreadId());
    }

    @JsonRequest
    CompletableFuture<Void> stepBack(StepBackArguments step) {
        boolean fine = step.getGranularity() == SteppingGranularity.INSTRUCTION;
        return session.back(fine ? Back.INSTRUCTION : Back.STEP, step.getThreadId());
    }

    /** The protocol has no such request, so this one is our own. */
    @JsonRequest
    CompletableFuture<Void> stepBackOut(StepOutArguments step) {
        return session.back(Back.OUT, step.getThreadId());
    }

    @JsonRequest
    CompletableFuture<Void> reverseContinue(ReverseContinueArguments anyThread) {
        return session.back(Back.CONTINUE);
    }

    /** Only a journey in time can be cancelled. Of other requests the protocol asks no more than a best effort. */
    @JsonRequest
    CompletableFuture<Void> cancel(CancelArguments what) {
        return events.progress().isCurrent(what.getProgressId()) ? session.cancelJourney() : done();
    }

    private static CompletableFuture<Void> done() {
        return CompletableFuture.allOf();
    }
}
