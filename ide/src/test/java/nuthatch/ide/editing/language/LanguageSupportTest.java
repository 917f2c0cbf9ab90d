package nuthatch.ide.editing.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.workspace.WorkspaceFixture;
import nuthatch.vm.analysis.editor.DocumentSymbol;
import nuthatch.vm.analysis.editor.ProjectAnalysis;
import org.junit.jupiter.api.Test;

class LanguageSupportTest extends WorkspaceFixture {
    private final LanguageSupport language = new LanguageSupport(workspace, tasks);

    @Test
    void indexingAFolderShowsItsProgress() throws IOException {
        for (int number = 0; number < 30; number++) {
            Files.writeString(folder.resolve(number + ".nut"), "");
        }
        var said = new ArrayList<String>();
        language.progress().subscribe((before, now) -> said.add(now));

        workspace.open(folder);
        tasks.settle();

        assertThat(said).containsExactly("Indexing 25 of 30 scripts", "");
    }

    @Test
    void aQuestionSeesUnsavedTextAndWhatHasChangedOnTheDisk() throws IOException {
        insert(open("a.nut", ""), 0, 0, "function typed() {}");
        Files.writeString(folder.resolve("b.nut"), "function written() {}");

        CompletableFuture<List<DocumentSymbol>> symbols = language.askProject(ProjectAnalysis::workspaceSymbols);
        tasks.settle();

        assertThat(symbols.join()).map(DocumentSymbol::name).containsExactly("typed", "written");
    }
}
