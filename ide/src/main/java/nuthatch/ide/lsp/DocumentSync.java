package nuthatch.ide.lsp;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.service.LanguageService;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageClient;

/** Keeps the service in step with the client's documents and files. */
final class DocumentSync {
    final LanguageService service = new LanguageService(new ServiceClient());
    final DiagnosticPublisher diagnostics;

    private final Tasks tasks;
    private final LanguageClient client;
    private final ClientFeatures features;
    private final ClientFolder folder;
    private final FileWatchers watchers;
    private final Map<String, ClientDocument> open = new LinkedHashMap<>();

    DocumentSync(Tasks tasks, LanguageClient client, ClientFeatures features, ClientFolder folder) {
        this.tasks = tasks;
        this.client = client;
        this.features = features;
        this.folder = folder;
        watchers = new FileWatchers(client, features, folder);
        diagnostics = new DiagnosticPublisher(service, client, tasks);
    }

    ClientDocument document(TextDocumentIdentifier named) {
        ClientDocument document = open.get(named.getUri());
        if (document == null) {
            throw Lifecycle.refusal(ResponseErrorCode.InvalidParams, named.getUri() + " is not open.");
        }
        return document;
    }

    ClientPlaces places() {
        return new ClientPlaces(folder, features, open.values());
    }

    /** Also checks the open scripts again, since the index does not see every file that matters to them. */
    void filesChanged() {
        service.reindex();
        diagnostics.checkSoon(open.values());
    }

    @JsonNotification
    void initialized(InitializedParams none) {
        service.setFolder(folder.real());
        watchers.watch(List.of());
    }

    @JsonNotification("textDocument/didOpen")
    void didOpen(DidOpenTextDocumentParams params) {
        var document = new ClientDocument(params.getTextDocument());
        close(document.uri());
        open.put(document.uri(), document);
        service.didOpen(document);
        diagnostics.checkSoon(List.of(document));
    }

    @JsonNotification("textDocument/didChange")
    void didChange(DidChangeTextDocumentParams params) {
        ClientDocument document = document(params.getTextDocument());
        document.change(params.getContentChanges(), params.getTextDocument().getVersion());
        service.didChange(document);
        diagnostics.checkSoon(open.values());
        diagnostics.edited(document);
    }

    @JsonNotification("textDocument/didClose")
    void didClose(DidCloseTextDocumentParams params) {
        close(params.getTextDocument().getUri());
        filesChanged();
    }

    @JsonNotification("textDocument/didSave")
    void didSave(DidSaveTextDocumentParams any) {
        filesChanged();
    }

    @JsonNotification("workspace/didChangeWatchedFiles")
    void didChangeWatchedFiles(DidChangeWatchedFilesParams any) {
        filesChanged();
    }

    private void close(String uri) {
        ClientDocument document = open.remove(uri);
        if (document != null) {
            service.didClose(document);
            diagnostics.withdraw(document);
        }
    }

    private final class ServiceClient implements nuthatch.vm.analysis.service.LanguageClient {
        @Override
        public <T> CompletableFuture<T> inBackground(Callable<T> work) {
            return tasks.inBackground(work);
        }

        @Override
        public void reportFailureOf(CompletableFuture<?> work) {
            Tasks.forget(work);
        }

        /** No question is refused meanwhile, so the client need not know. */
        @Override
        public void indexing(int done, int total) {}

        @Override
        public void indexChanged() {
            tasks.after(Duration.ZERO, () -> {
                diagnostics.checkSoon(open.values());
                Tasks.forget(service.configs().thenAccept(watchers::watch));
                if (features.refreshesColours()) {
                    Tasks.forget(client.refreshSemanticTokens());
                }
            });
        }
    }
}
