package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.annotation.Target;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import nuthatch.debugger.dap.DebugAdapter;
import nuthatch.debugger.dap.Targets;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Session;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.CapabilitiesEventArguments;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.FunctionBreakpoint;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SourceArguments;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The debug adapter, attached to a target that has no capabilities and no files. */
@Timeout(60)
class CoreTargetAdapterTest implements IDebugProtocolClient {
    private final CounterSession counter = new CounterSession();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final BlockingQueue<StoppedEventArguments> stops = new LinkedBlockingQueue<>();
    private final CompletableFuture<Capabilities> changed = new CompletableFuture<>();
    private final Pipe requests = Pipe.open();
    private final Pipe responses = Pipe.open();
    private IDebugProtocolServer adapter;

    CoreTargetAdapterTest() throws IOException {}

    @Override
    public void stopped(StoppedEventArguments stop) {
        stops.add(stop);
    }

    @Override
    public void capabilities(CapabilitiesEventArguments event) {
        changed.complete(event.getCapabilities());
    }

    @AfterEach
    void disconnect() throws Exception {
        adapter.disconnect(new DisconnectArguments()).get();
        counter.closed.get();
        responses.sink().close();
        requests.sink().close();
        threads.shutdown();
    }

    @Test
    void onlyTheCoreIsOfferedAndItWorksInASourceThatIsNoFile() throws Exception {
        expectOnlyTheCore(initialize(counter));
        attach();
        assertThat(stops.take().getReason()).isEqualTo("entry");

        var source = frame().getSource();
        assertThat(source.getName()).isEqualTo("%game/counter.nut");
        assertThat(source.getPath()).isNull();
        assertThat(source.getOrigin()).isEqualTo("as the target has it");
        var text = new SourceArguments();
        text.setSource(source);
        assertThat(adapter.source(text).get().getContent()).isEqualTo(CounterSession.CODE);

        var line = new SourceBreakpoint();
        line.setLine(4);
        var lines = new SetBreakpointsArguments();
        lines.setSource(source);
        lines.setBreakpoints(new SourceBreakpoint[] {line});
        assertThat(adapter.setBreakpoints(lines).get().getBreakpoints()[0].isVerified())
                .isTrue();
        adapter.continue_(new ContinueArguments()).get();
        assertThat(stops.take().getReason()).isEqualTo("breakpoint");
        assertThat(frame().getLine()).isEqualTo(4);

        Scope[] scopes = adapter.scopes(new ScopesArguments()).get().getScopes();
        assertThat(scopes).extracting(Scope::getName).containsExactly("Locals", "Free variables", "Globals");
        var locals = new VariablesArguments();
        locals.setVariablesReference(scopes[0].getVariablesReference());
        assertThat(adapter.variables(locals).get().getVariables()[0].getValue()).isEqualTo("3");

        assertThatThrownBy(() -> adapter.stepBack(new StepBackArguments()).get())
                .hasMessageContaining("a counter does without going back");
    }

    @Test
    void aTargetTakesOverTheBreakpointsThatWereSetBeforeIt() throws Exception {
        assertThat(initialize(new LocalSession()).getSupportsStepBack()).isTrue();
        var call = new FunctionBreakpoint();
        call.setName("count");
        var calls = new SetFunctionBreakpointsArguments();
        calls.setBreakpoints(new FunctionBreakpoint[] {call});
        int id = adapter.setFunctionBreakpoints(calls).get().getBreakpoints()[0].getId();

        attach();
        expectOnlyTheCore(changed.get());
        assertThat(changed.get().getSupportsRestartRequest()).isFalse();
        assertThat(stops.take().getHitBreakpointIds()).containsExactly(id);
    }

    private static void expectOnlyTheCore(Capabilities can) {
        assertThat(can.getSupportsFunctionBreakpoints()).isTrue();
        assertThat(List.of(
                        can.getSupportsStepBack(),
                        can.getSupportsDataBreakpoints(),
                        can.getSupportsDisassembleRequest(),
                        can.getSupportsSteppingGranularity()))
                .containsOnly(false);
    }

    private Capabilities initialize(Session initial) throws Exception {
        Targets targets = new Targets() {
            @Override
            public Session initialSession() {
                return initial;
            }

            @Override
            public Target launch(LaunchArguments arguments) {
                throw new RequestRefused("a counter can only be attached to");
            }

            @Override
            public Target attach(Map<String, Object> arguments) {
                return new Target(counter, null, counter::begin);
            }
        };
        threads.execute(() -> DebugAdapter.serve(
                Channels.newInputStream(requests.source()), Channels.newOutputStream(responses.sink()), targets));
        var client = DSPLauncher.createClientLauncher(
                this,
                Channels.newInputStream(responses.source()),
                Channels.newOutputStream(requests.sink()),
                threads,
                null);
        var unused = client.startListening();
        adapter = client.getRemoteProxy();
        var arguments = new InitializeRequestArguments();
        arguments.setAdapterID("quirrel");
        return adapter.initialize(arguments).get();
    }

    private void attach() throws Exception {
        adapter.attach(Map.of("name", "counter")).get();
        adapter.configurationDone(new ConfigurationDoneArguments()).get();
    }

    private StackFrame frame() throws Exception {
        return adapter.stackTrace(new StackTraceArguments()).get().getStackFrames()[0];
    }
}
