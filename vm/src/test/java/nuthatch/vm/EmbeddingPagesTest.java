package nuthatch.vm;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingPagesTest {
    @TempDir
    Path folder;

    @Test
    void theFirstHostRuns() throws IOException, InterruptedException, URISyntaxException {
        ManualPage.read("embedding.md").assertProgramPrintsItsText(0, folder);
    }

    @Test
    void theGameLoopRuns() throws IOException, InterruptedException, URISyntaxException {
        ManualPage page = ManualPage.read("embedding.md");
        Files.writeString(
                Files.createDirectory(folder.resolve("scripts")).resolve("rules.nut"), page.block("squirrel", 0));

        page.assertProgramPrintsItsText(1, folder);
    }

    @Test
    void theHostOfTheStackApiRuns() throws IOException, InterruptedException, URISyntaxException {
        ManualPage.read("stack-api.md").assertProgramPrintsItsText(0, folder);
    }
}
