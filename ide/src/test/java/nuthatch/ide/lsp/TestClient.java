package nuthatch.ide.lsp;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.UnregistrationParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor's end of the protocol, with a server in this process at the other. */
final class TestClient implements AutoCloseable {
    final LanguageServer server;
    final CompletableFuture<Integer> status;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
    private final BlockingQueue<Registration> registered = new LinkedBlockingQueue<>();
    private final Pipe requests = Pipe.open();
    private final Pipe answers = Pipe.open();

    TestClient() throws IOException {
        status = CompletableFuture.supplyAsync(
                () -> LspServer.serve(
                        Channels.newInputStream(requests.source()), Channels.newOutputStream(answers.sink())),
                threads);
        Launcher<LanguageServer> launcher = new Launcher.Builder<LanguageServer>()
                .setLocalService(this)
                .setRemoteInterface(LanguageServer.class)
                .setInput(Channels.newInputStream(answers.source()))
                .setOutput(Channels.newOutputStream(requests.sink()))
                .setExecutorService(threads)
                .create();
        assertThat(launcher.startListening()).isNotDone();
        server = launcher.getRemoteProxy();
    }

    static <T> T await(CompletableFuture<T> answer) {
        return answer.orTimeout(60, SECONDS).join();
    }

    @JsonNotification("textDocument/publishDiagnostics")
    void publishDiagnostics(PublishDiagnosticsParams params) {
        published.add(params);
    }

    /** The server needs no answer, and one could meet a closed pipe. */
    @JsonRequest("client/registerCapability")
    CompletableFuture<Void> registerCapability(RegistrationParams params) {
        registered.addAll(params.getRegistrations());
        return new CompletableFuture<>();
    }

    @JsonRequest("client/unregisterCapability")
    CompletableFuture<Void> unregisterCapability(UnregistrationParams params) {
        return new CompletableFuture<>();
    }

    /** The options of the next registration, as JSON. */
    String registration() throws InterruptedException {
        Registration next = registered.poll(60, SECONDS);
        assertThat(next).as("a registration").isNotNull();
        return next.getRegisterOptions().toString();
    }

    void initialize(Path folder, String capabilities) {
        var params = new InitializeParams();
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "game")));
        params.setCapabilities(
                new MessageJsonHandler(Map.of()).getGson().fromJson(capabilities, ClientCapabilities.class));
        await(server.initialize(params));
        server.initialized(new InitializedParams());
    }

    TextDocumentIdentifier open(String uri, String text) {
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "quirrel", 1, text)));
        return new TextDocumentIdentifier(uri);
    }

    /** The next of a document that pass a test. */
    List<Diagnostic> diagnostics(TextDocumentIdentifier document, Predicate<List<Diagnostic>> test)
            throws InterruptedException {
        while (true) {
            PublishDiagnosticsParams next = published.poll(60, SECONDS);
            assertThat(next).as("diagnostics").isNotNull();
            if (next.getUri().equals(document.getUri()) && test.test(next.getDiagnostics())) {
                return next.getDiagnostics();
            }
        }
    }

    @Override
    public void close() throws IOException {
        requests.sink().close();
        await(status);
        answers.sink().close();
        threads.shutdown();
    }
}
