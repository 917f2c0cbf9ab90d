package nuthatch.ide.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.ide.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FileOperationsTest extends WorkspaceFixture {
    @Test
    void nothingThatExistsIsReplaced() throws IOException {
        Path taken = Files.writeString(folder.resolve("taken.nut"), "kept");
        open("a.nut", "a");

        workspace.files().createFile(taken);
        workspace.files().rename(folder.resolve("a.nut"), taken);
        tasks.settle();

        assertThat(taken).hasContent("kept");
        assertThat(user.told)
                .hasSize(2)
                .allMatch(told -> told.contains("already a file") && told.contains("Choose another name"));
    }

    @Test
    void tabsFollowARenamedFolderWithTheirEdits() throws IOException {
        Files.createDirectory(folder.resolve("ui"));
        Document document = open("ui/a.nut", "old");
        insert(document, 0, 0, "new ");

        workspace.files().rename(folder.resolve("ui"), folder.resolve("game/hud"));
        workspace.save(document);
        tasks.settle();

        assertThat(folder.resolve("game/hud/a.nut")).hasContent("new old");
        assertThat(folder.resolve("ui")).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void deletingAsksFollowsNoLinkAndKeepsUnsavedEdits() throws IOException {
        Path doomed = Files.createDirectory(folder.resolve("doomed"));
        Path outside =
                Files.writeString(Files.createDirectory(folder.resolve("kept")).resolve("x.nut"), "x");
        Files.createSymbolicLink(doomed.resolve("link"), outside.getParent());
        open("doomed/clean.nut", "");
        Document edited = open("doomed/edited.nut", "");
        insert(edited, 0, 0, "mine");

        user.willAnswer(false, true);
        workspace.files().delete(outside, false);
        workspace.files().delete(doomed, true);
        tasks.settle();

        assertThat(doomed).doesNotExist();
        assertThat(outside).exists();
        assertThat(workspace.documents()).containsExactly(edited);
    }
}
