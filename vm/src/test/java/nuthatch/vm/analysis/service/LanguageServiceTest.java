package nuthatch.vm.analysis.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nuthatch.vm.analysis.editor.DocumentSymbol;
import nuthatch.vm.analysis.editor.ProjectAnalysis;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.FoldingRanges;
import nuthatch.vm.analysis.text.Indentation;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.analysis.text.TextBuffer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The service as a language server would use it, with no window. */
class LanguageServiceTest implements LanguageClient {
    private record Buffered(Path file, TextBuffer buffer) implements OpenDocument {
        @Override
        public String name() {
            return file.toString();
        }

        @Override
        public Text text() {
            return buffer.text();
        }

        @Override
        public boolean isModified() {
            return true;
        }
    }

    private final Queue<Runnable> background = new ArrayDeque<>();
    private final LanguageService service = new LanguageService(this);
    private Buffered library;
    private int indexChanges;

    @BeforeEach
    void openAFile(@TempDir Path folder) throws IOException {
        String code = "function saved() {\n    return 1\n}\n";
        Path file = Files.writeString(folder.toRealPath().resolve("lib.nut"), code);
        library = new Buffered(file, new TextBuffer(Text.of(code)));
        service.setFolder(file.getParent());
        service.didOpen(library);
        runBackground();
    }

    @Test
    void anOpenTextCountsInPlaceOfItsFileUntilItIsClosed() {
        CompletableFuture<List<DocumentSymbol>> before = service.askProject(ProjectAnalysis::workspaceSymbols);
        library.buffer().apply(new Edit(new Position(0, 9), Text.of("saved"), Text.of("typed")));
        service.didChange(library);
        CompletableFuture<List<DocumentSymbol>> edited = service.askProject(ProjectAnalysis::workspaceSymbols);
        service.didClose(library);
        CompletableFuture<List<DocumentSymbol>> closed = service.askProject(ProjectAnalysis::workspaceSymbols);
        runBackground();

        assertThat(before.join()).extracting(DocumentSymbol::name).containsExactly("saved");
        assertThat(edited.join()).extracting(DocumentSymbol::name).containsExactly("typed");
        assertThat(closed.join()).extracting(DocumentSymbol::name).containsExactly("saved");
    }

    @Test
    void requestsToReindexWhileTheIndexIsBusyMakeOneMorePass() throws IOException {
        Files.writeString(library.file().resolveSibling("new.nut"), "");
        indexChanges = 0;
        for (int request = 0; request < 5; request++) {
            service.reindex();
        }

        assertThat(runBackground()).isEqualTo(2);
        assertThat(indexChanges).isOne();
    }

    @Test
    void aBufferAloneIsEnoughForFoldingAndIndentation() {
        Position afterBrace = library.buffer().endOf(0);

        assertThat(new FoldingRanges(library.buffer()).outermost()).containsExactly(new LineRange(0, 1));
        assertThat(new Indentation(library.buffer())
                        .lineBreak(afterBrace, afterBrace)
                        .text())
                .isEqualTo("\n    ");
    }

    private int runBackground() {
        int jobs = 0;
        for (; !background.isEmpty(); jobs++) {
            background.remove().run();
        }
        return jobs;
    }

    @Override
    public <T> CompletableFuture<T> inBackground(Callable<T> work) {
        var result = new CompletableFuture<T>();
        background.add(() -> {
            try {
                result.complete(work.call());
            } catch (Exception failure) {
                throw new AssertionError(failure);
            }
        });
        return result;
    }

    @Override
    public void reportFailureOf(CompletableFuture<?> work) {}

    @Override
    public void indexing(int done, int total) {}

    @Override
    public void indexChanged() {
        indexChanges++;
    }
}
