package nuthatch.ide.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.task.Tasks;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.junit.jupiter.api.Test;

class QuestionsTest {
    private final List<Runnable> held = new ArrayList<>();

    private final Tasks tasks = new Tasks() {
        @Override
        public <T> CompletableFuture<T> inBackground(Callable<T> work) {
            return CompletableFuture.supplyAsync(
                    () -> {
                        try {
                            return work.call();
                        } catch (Exception fault) {
                            throw new IllegalStateException(fault);
                        }
                    },
                    held::add);
        }

        @Override
        public void after(Duration delay, Runnable action) {}
    };

    @Test
    void aCancelledQuestionIsDroppedAndTheOthersAreAboutTheTextThatWasAsked() {
        var sync = new DocumentSync(
                tasks, null, ClientFeatures.of(new ClientCapabilities()), new ClientFolder(null, null));
        var script = new TextDocumentIdentifier("untitled:1");
        sync.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(script.getUri(), "quirrel", 1, "old")));
        var seen = new ArrayList<String>();

        CompletableFuture<Boolean> cancelled = new Questions(sync).ask(script, asked -> seen.add("cancelled"));
        CompletableFuture<Boolean> wanted = new Questions(sync)
                .ask(script, asked -> seen.add(asked.script().source().code()));
        cancelled.cancel(true);
        sync.didChange(new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(script.getUri(), 2),
                List.of(new TextDocumentContentChangeEvent("new"))));
        List.copyOf(held).forEach(Runnable::run);

        assertThat(wanted).isCompleted();
        assertThat(seen).containsExactly("old");
    }
}
