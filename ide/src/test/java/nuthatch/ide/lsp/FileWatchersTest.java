package nuthatch.ide.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchersTest {
    private static final String WATCHING = """
            {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true, "relativePatternSupport": %s}}}""";

    private Path outer;
    private Path game;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        outer = folder.toRealPath();
        game = Files.createDirectory(outer.resolve("game"));
        Files.writeString(game.resolve(".sqconfig"), "include ../common[1].ini");
    }

    @Test
    void watchesAnIncludedFileAndThenWhatThatMounts() throws Exception {
        try (var client = new TestClient()) {
            client.initialize(game, WATCHING.formatted(true));
            assertThat(client.registration()).contains("**/*.nut", "**/.sqconfig");
            assertThat(client.registration()).contains("**/.sqconfig", watcher(outer, "common?1?.ini"));

            Path library = Files.createDirectory(outer.resolve("library"));
            Files.writeString(outer.resolve("common[1].ini"), "mount = lib=../library");
            client.server.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of()));
            assertThat(client.registration()).contains(watcher(library, "**/*.nut"));
        }
    }

    @Test
    void aClientThatTakesNoFolderIsGivenTheName() throws Exception {
        try (var client = new TestClient()) {
            client.initialize(game, WATCHING.formatted(false));
            assertThat(client.registration()).doesNotContain("common");
            assertThat(client.registration()).contains("**/common?1?.ini").doesNotContain("baseUri");
        }
    }

    private static String watcher(Path base, String pattern) {
        return "{\"baseUri\":\"%s\",\"pattern\":\"%s\"}".formatted(base.toUri(), pattern);
    }
}
