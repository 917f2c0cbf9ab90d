package nuthatch.ide.lsp;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import nuthatch.vm.analysis.editor.ProjectAnalysis;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.service.LanguageService;
import nuthatch.vm.analysis.text.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;

/**
 * Asks the service on behalf of a request. Give the future to LSP4J as it is: if the client cancels it, the answer is sent at
 * once, and work that has not begun is dropped.
 */
record Questions(DocumentSync sync) {
    /** What an answer is worked out from. */
    record Asked(ProjectAnalysis analysis, ScriptSnapshot script, Position position, ClientPlaces places) {}

    ClientDocument document(TextDocumentIdentifier named) {
        return sync.document(named);
    }

    /** From the index as it is. */
    <T> CompletableFuture<T> ask(TextDocumentPositionParams at, Function<Asked, T> answer) {
        return ask(at, false, answer);
    }

    <T> CompletableFuture<T> ask(TextDocumentIdentifier whole, Function<Asked, T> answer) {
        return ask(new TextDocumentPositionParams(whole, new org.eclipse.lsp4j.Position(0, 0)), answer);
    }

    /** Once the index is in step with the disk. */
    <T> CompletableFuture<T> askProject(TextDocumentPositionParams at, Function<Asked, T> answer) {
        return ask(at, true, answer);
    }

    <T> CompletableFuture<T> askProject(BiFunction<ProjectAnalysis, ClientPlaces, T> answer) {
        ClientPlaces places = sync.places();
        var reply = new CompletableFuture<T>();
        return relay(
                sync.service.askProject(analysis -> unlessCancelled(reply, () -> answer.apply(analysis, places))),
                reply);
    }

    private <T> CompletableFuture<T> ask(TextDocumentPositionParams at, boolean complete, Function<Asked, T> answer) {
        ClientDocument document = document(at.getTextDocument());
        Position position = document.position(at.getPosition());
        ClientPlaces places = sync.places();
        var reply = new CompletableFuture<T>();
        LanguageService.Question<T> question = (analysis, script) ->
                unlessCancelled(reply, () -> answer.apply(new Asked(analysis, script, position, places)));
        return relay(
                complete ? sync.service.askProject(document, question) : sync.service.ask(document, question), reply);
    }

    private static <T> T unlessCancelled(CompletableFuture<T> reply, Supplier<T> work) {
        if (reply.isCancelled()) {
            throw new CancellationException();
        }
        return work.get();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A fault goes to the reply.
    private static <T> CompletableFuture<T> relay(CompletableFuture<T> work, CompletableFuture<T> reply) {
        work.handle((value, fault) -> fault == null ? reply.complete(value) : reply.completeExceptionally(fault));
        return reply;
    }
}
