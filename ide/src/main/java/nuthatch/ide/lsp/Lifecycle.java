package nuthatch.ide.lsp;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.about.Product;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Makes the server's parts at {@code initialize}, and lets messages through to them until {@code shutdown}. */
final class Lifecycle implements Endpoint {
    /** Clients send these unasked, and LSP4J would warn of each. There are no settings, and no trace. */
    private static final Set<String> UNWANTED = Set.of("workspace/didChangeConfiguration", "$/setTrace");

    private final Tasks tasks;
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private @Nullable LanguageClient client;
    private @Nullable Endpoint parts;
    private boolean shutDown;

    Lifecycle(Tasks tasks) {
        this.tasks = tasks;
    }

    static ResponseErrorException refusal(ResponseErrorCode code, String reason) {
        return new ResponseErrorException(new ResponseError(code, reason, null));
    }

    void connect(LanguageClient remote) {
        client = remote;
    }

    CompletableFuture<Integer> status() {
        return status;
    }

    void exit() {
        status.complete(shutDown ? 0 : 1);
    }

    @Override
    public CompletableFuture<?> request(String method, Object parameter) {
        if (parts == null) {
            return parameter instanceof InitializeParams params
                    ? completedFuture(initialize(params))
                    : failedFuture(refusal(ResponseErrorCode.ServerNotInitialized, "Send initialize first."));
        } else if (shutDown || method.equals("initialize")) {
            return failedFuture(refusal(ResponseErrorCode.InvalidRequest, "It is too late for " + method + "."));
        } else if (method.equals("shutdown")) {
            shutDown = true;
            return CompletableFuture.allOf();
        }
        return parts.request(method, parameter);
    }

    @Override
    public void notify(String method, Object parameter) {
        if (method.equals("exit")) {
            exit();
        } else if (parts != null && !shutDown && !UNWANTED.contains(method)) {
            parts.notify(method, parameter);
        }
    }

    private InitializeResult initialize(InitializeParams params) {
        LanguageClient remote = requireNonNull(client);
        var features = ClientFeatures.of(params.getCapabilities());
        var sync = new DocumentSync(tasks, remote, features, ClientFolder.of(params));
        var questions = new Questions(sync);
        parts = ServiceEndpoints.toEndpoint(List.<Object>of(
                sync,
                new SuggestionRequests(questions, features, tasks),
                new NavigationRequests(questions, features),
                new SymbolRequests(questions, features),
                new ChangeRequests(questions, sync, remote, tasks)));
        return new InitializeResult(capabilities(features), new ServerInfo("Nuthatch", Product.version()));
    }

    private static ServerCapabilities capabilities(ClientFeatures features) {
        var sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);

        var can = new ServerCapabilities();
        can.setPositionEncoding(PositionEncodingKind.UTF16);
        can.setTextDocumentSync(sync);
        can.setCompletionProvider(new CompletionOptions(true, SuggestionRequests.TRIGGERS));
        can.setHoverProvider(true);
        can.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
        can.setDefinitionProvider(true);
        can.setReferencesProvider(true);
        can.setDocumentHighlightProvider(true);
        can.setDocumentSymbolProvider(true);
        can.setWorkspaceSymbolProvider(true);
        can.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(SymbolRequests.legend(), true));
        can.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        can.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(ChangeRequests.CREATE_STUB)));
        can.setDocumentFormattingProvider(true);
        if (features.preparesRename()) {
            can.setRenameProvider(new RenameOptions(true));
        } else {
            can.setRenameProvider(true);
        }
        return can;
    }
}
