package nuthatch.ide.insight;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.workspace.WorkspaceFixture;
import nuthatch.vm.analysis.editor.Heading;
import nuthatch.vm.analysis.editor.Inquiry;
import org.junit.jupiter.api.Test;

class InsightTest extends WorkspaceFixture {
    private final Insight insight = new Insight(workspace, tasks);

    @Test
    void indexingAFolderShowsItsProgress() throws IOException {
        for (int number = 0; number < 30; number++) {
            Files.writeString(folder.resolve(number + ".nut"), "");
        }
        var said = new ArrayList<String>();
        insight.progress().subscribe((before, now) -> said.add(now));

        workspace.open(folder);
        tasks.settle();

        assertThat(said).containsExactly("Indexing 25 of 30 scripts", "");
    }

    @Test
    void aQuestionSeesUnsavedTextAndWhatHasChangedOnTheDisk() throws IOException {
        insert(open("a.nut", ""), 0, 0, "function typed() {}");
        Files.writeString(folder.resolve("b.nut"), "function written() {}");

        CompletableFuture<List<Heading>> symbols = insight.askProject(Inquiry::symbols);
        tasks.settle();

        assertThat(symbols.join()).map(Heading::name).containsExactly("typed", "written");
    }
}
