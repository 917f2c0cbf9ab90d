package nuthatch.ide.lsp;

import static nuthatch.ide.lsp.TestClient.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionContext;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.CompletionTriggerKind;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LspServerTest {
    private static final String ABLE = """
            {"textDocument": {"completion": {"completionItem": {"snippetSupport": true}},
                              "hover": {"contentFormat": ["markdown"]},
                              "documentSymbol": {"hierarchicalDocumentSymbolSupport": true}},
             "workspace": {"workspaceEdit": {"documentChanges": true}}}""";

    private static final String LIBRARY = """
            const MOST = 3
            function heal(unit, amount) {
              @@"Adds ![health](http://localhost/a.png)."
              return @() unit + amount + MOST
            }
            return { heal }
            """;

    private static final String USER = "from \"lib.nut\" import heal\r\nprint(\"é😀\", heal(1, 2))\r\n";

    @TempDir
    Path folder;

    private TestClient client;
    private TextDocumentService documents;
    private int version = 1;

    @BeforeEach
    void start() throws IOException {
        Files.writeString(folder.resolve("lib.nut"), LIBRARY);
        client = new TestClient();
        documents = client.server.getTextDocumentService();
    }

    @AfterEach
    void stop() throws IOException {
        client.close();
    }

    @Test
    void aProblemOfAWholeFunctionMarksOnlyItsFirstLine() throws InterruptedException {
        client.initialize(folder, ABLE);
        TextDocumentIdentifier user =
                client.open(uri("user.nut"), "return function(a) {\r\n  if (a)\r\n    return 1\r\n}\r\n");

        assertThat(client.diagnostics(user, found -> !found.isEmpty()))
                .extracting(Diagnostic::getRange)
                .containsExactly(new Range(new Position(0, 7), new Position(0, 20)));
    }

    @Test
    void explainsANameAfterCharactersOfSeveralBytes() {
        client.initialize(folder, ABLE);
        TextDocumentIdentifier user = client.open(uri("user.nut"), USER);
        var name = new Position(1, 13);

        assertThat(await(documents.hover(new HoverParams(user, name)))
                        .getContents()
                        .getRight()
                        .getValue())
                .startsWith("```quirrel\nfunction heal(unit, amount)\n```")
                .contains("\\!\\[health\\]");
        assertThat(await(documents.hover(new HoverParams(user, new Position(9, 9)))))
                .isNull();
        assertThat(await(documents.signatureHelp(new SignatureHelpParams(user, new Position(1, 21))))
                        .getSignatures()
                        .get(0)
                        .getParameters())
                .containsExactly(new ParameterInformation("amount"));
        assertThat(await(documents.definition(new DefinitionParams(user, name))).getLeft())
                .isEqualTo(List.of(new Location(uri("lib.nut"), range(1, 9, 13))));
        assertThat(await(documents.references(new ReferenceParams(user, name, new ReferenceContext(false)))))
                .extracting("range")
                .contains(range(1, 13, 17))
                .doesNotContain(range(1, 9, 13));
        assertThat(await(documents.documentHighlight(new DocumentHighlightParams(user, name))))
                .extracting("range")
                .containsExactly(range(0, 22, 26), range(1, 13, 17));
    }

    @Test
    void diagnosticsFollowUnsavedEditsOfOtherScriptsAndHaveFixes() throws InterruptedException {
        client.initialize(folder, "{}");
        TextDocumentIdentifier library = client.open(uri("lib.nut"), LIBRARY);
        TextDocumentIdentifier user = client.open(
                uri("user.nut"), USER.replace("from \"lib.nut\" import heal", "let { heal } = require(\"lib.nut\")"));
        client.diagnostics(user, List::isEmpty);

        change(user, range(1, 13, 17), "heel");
        assertThat(client.diagnostics(user, found -> !found.isEmpty()))
                .extracting(Diagnostic::getSeverity, Diagnostic::getRange)
                .contains(tuple(DiagnosticSeverity.Error, range(1, 13, 17)));
        assertThat(fixes(user, range(1, 13, 13)).get(0).getEdit().getChanges().get(user.getUri()))
                .containsExactly(new TextEdit(range(1, 13, 17), "heal"));

        change(user, range(1, 13, 17), "heal");
        client.diagnostics(user, List::isEmpty);
        change(library, range(5, 9, 99), "cure = heal }");
        assertThat(client.diagnostics(user, found -> !found.isEmpty()).get(0).getRange())
                .isEqualTo(range(0, 6, 10));

        documents.didClose(new DidCloseTextDocumentParams(library));
        client.diagnostics(user, List::isEmpty);
    }

    @Test
    void aQuickFixCreatesOnlyAStubThatItHasOffered() throws InterruptedException {
        client.initialize(folder, "{}");
        TextDocumentIdentifier user = client.open(uri("user.nut"), "require(\"radar\").ping()\n");
        client.diagnostics(user, found -> !found.isEmpty());
        Command command = fixes(user, range(0, 10, 10)).stream()
                .filter(fix -> fix.getCommand() != null)
                .findFirst()
                .orElseThrow()
                .getCommand();

        assertRefused(execute(command.getCommand(), List.of("other")), ResponseErrorCode.InvalidParams);
        await(execute(command.getCommand(), command.getArguments()));
        assertThat(folder.resolve("stubs/radar")).exists();
        client.diagnostics(user, List::isEmpty);
    }

    @Test
    void completesWithDocumentationAndSnippets() {
        client.initialize(folder, ABLE);
        TextDocumentIdentifier user = client.open(uri("user.nut"), USER + "he\r\nlet a = 4 /");

        List<CompletionItem> items = complete(new CompletionParams(user, new Position(2, 2)));
        CompletionItem heal = labelled("heal", items);
        assertThat(heal.getTextEdit().getLeft()).isEqualTo(new TextEdit(range(2, 0, 2), "heal"));
        assertThat(await(documents.resolveCompletionItem(heal))
                        .getDocumentation()
                        .getLeft())
                .contains("Adds ![health]");
        assertThat(labelled("while (condition) { }", items).getInsertTextFormat())
                .isEqualTo(InsertTextFormat.Snippet);

        var slash = new CompletionContext(CompletionTriggerKind.TriggerCharacter, "/");
        assertThat(complete(new CompletionParams(user, new Position(3, 11), slash)))
                .isEmpty();
    }

    @Test
    void aCompletionBringsItsImport() {
        client.initialize(folder, "{}");
        await(client.server.getWorkspaceService().symbol(new WorkspaceSymbolParams("")));
        TextDocumentIdentifier user = client.open(uri("user.nut"), "from \"math\" import min\r\n\r\nprint(hea)");
        TextDocumentIdentifier bare = client.open(uri("bare.nut"), "hea");

        assertThat(labelled("heal", complete(new CompletionParams(user, new Position(2, 9))))
                        .getAdditionalTextEdits())
                .containsExactly(new TextEdit(range(0, 22, 22), "\r\nfrom \"lib.nut\" import heal"));
        CompletionItem atTheStart = labelled("heal", complete(new CompletionParams(bare, new Position(0, 3))));
        assertThat(atTheStart.getAdditionalTextEdits()).isNull();
        assertThat(atTheStart.getTextEdit().getLeft().getNewText())
                .contains("\"lib.nut\"")
                .endsWith("\nheal");
    }

    @Test
    void renamesInClosedFilesOfAnyEncodingUnderTheClientsOwnPaths(@TempDir Path elsewhere) throws IOException {
        Path link = Files.createSymbolicLink(elsewhere.resolve("my game"), folder);
        Files.writeString(
                folder.resolve("old.nut"), "/* «ёж» */\nfrom \"lib.nut\" import heal", Charset.forName("windows-1251"));
        client.initialize(link, ABLE);
        TextDocumentIdentifier library =
                client.open(link.resolve("lib.nut").toUri().toString(), LIBRARY);
        var name = new Position(1, 10);

        assertThat(await(documents.prepareRename(new PrepareRenameParams(library, name)))
                        .getFirst())
                .isEqualTo(range(1, 9, 13));
        assertThat(await(documents.rename(new RenameParams(library, name, "cure")))
                        .getDocumentChanges())
                .map(Either::getLeft)
                .extracting(
                        edit -> edit.getTextDocument().getUri(),
                        edit -> edit.getTextDocument().getVersion(),
                        edit -> edit.getEdits().get(0).getLeft().getRange())
                .containsExactlyInAnyOrder(
                        tuple(library.getUri(), 1, range(1, 9, 13)),
                        tuple(link.resolve("old.nut").toUri().toString(), null, range(1, 22, 26)));
        assertRefused(documents.rename(new RenameParams(library, name, "while")), ResponseErrorCode.RequestFailed);

        Files.writeString(
                folder.resolve("old.nut"), "/* 回復する */ from \"lib.nut\" import heal", Charset.forName("Shift_JIS"));
        assertRefused(documents.rename(new RenameParams(library, name, "cure")), ResponseErrorCode.RequestFailed);
    }

    @Test
    void outlinesColoursAndFormatsAnUntitledScript() {
        client.initialize(folder, ABLE);
        TextDocumentIdentifier script =
                client.open("untitled:1", LIBRARY.replace("\n  return @() unit +", "\nreturn @() unit+"));

        assertThat(await(documents.documentSymbol(new DocumentSymbolParams(script))))
                .extracting(symbol -> symbol.getRight().getName())
                .startsWith("MOST", "heal");
        assertThat(await(documents.semanticTokensFull(new SemanticTokensParams(script)))
                        .getData())
                .containsExactly(0, 6, 4, 0, 1, 3, 11, 4, 0, 2, 0, 6, 6, 0, 2, 0, 9, 4, 0, 1);
        assertThat(await(documents.formatting(new DocumentFormattingParams(script, new FormattingOptions(8, false)))))
                .isEqualTo(List.of(new TextEdit(range(3, 0, 15), "  return @() unit ")));
        assertThat(await(documents.definition(new DefinitionParams(script, new Position(5, 10))))
                        .getLeft())
                .isEqualTo(List.of(new Location("untitled:1", range(1, 9, 13))));
        assertThat(await(client.server.getWorkspaceService().symbol(new WorkspaceSymbolParams("mst")))
                        .get())
                .asString()
                .contains("MOST", uri("lib.nut"))
                .doesNotContain("heal");
    }

    @Test
    void answersOnlyBetweenInitializeAndShutdown() {
        var hover = new HoverParams(new TextDocumentIdentifier(uri("lib.nut")), new Position(0, 0));
        assertRefused(documents.hover(hover), ResponseErrorCode.ServerNotInitialized);
        client.initialize(folder, "{}");
        assertRefused(documents.hover(hover), ResponseErrorCode.InvalidParams);
        assertRefused(
                documents.codeLens(new CodeLensParams(hover.getTextDocument())), ResponseErrorCode.MethodNotFound);

        await(client.server.shutdown());
        assertRefused(documents.hover(hover), ResponseErrorCode.InvalidRequest);
        client.server.exit();
        assertThat(await(client.status)).isZero();
    }

    private void change(TextDocumentIdentifier document, Range range, String text) {
        documents.didChange(new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(document.getUri(), ++version),
                List.of(new TextDocumentContentChangeEvent(range, text))));
    }

    private List<CodeAction> fixes(TextDocumentIdentifier document, Range range) {
        return await(documents.codeAction(new CodeActionParams(document, range, new CodeActionContext(List.of()))))
                .stream()
                .map(Either::getRight)
                .toList();
    }

    private CompletableFuture<Object> execute(String command, List<Object> arguments) {
        return client.server.getWorkspaceService().executeCommand(new ExecuteCommandParams(command, arguments));
    }

    private List<CompletionItem> complete(CompletionParams params) {
        return await(documents.completion(params)).getRight().getItems();
    }

    private static CompletionItem labelled(String label, List<CompletionItem> items) {
        return items.stream()
                .filter(item -> item.getLabel().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private static void assertRefused(CompletableFuture<?> answer, ResponseErrorCode code) {
        assertThatThrownBy(() -> await(answer))
                .cause()
                .isInstanceOfSatisfying(
                        ResponseErrorException.class,
                        refusal ->
                                assertThat(refusal.getResponseError().getCode()).isEqualTo(code.getValue()));
    }

    private String uri(String name) {
        return folder.resolve(name).toUri().toString();
    }

    private static Range range(int line, int start, int end) {
        return new Range(new Position(line, start), new Position(line, end));
    }
}
