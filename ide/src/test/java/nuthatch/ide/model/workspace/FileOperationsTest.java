package nuthatch.ide.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.ide.model.disk.Trash;
import nuthatch.ide.model.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FileOperationsTest extends WorkspaceFixture {
    private static final Trash NO_TRASH = path -> {
        throw new IOException("This disk has none.");
    };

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

        user.willAnswer(false, true, true);
        workspace.files().delete(outside, NO_TRASH);
        workspace.files().delete(doomed, NO_TRASH);
        tasks.settle();

        assertThat(doomed).doesNotExist();
        assertThat(outside).exists();
        assertThat(workspace.documents()).containsExactly(edited);
    }

    @Test
    void whatIsDeletedGoesToTheTrash(@TempDir Path trash) throws IOException {
        open("a.nut", "kept");
        user.willAnswer(true);

        workspace.files().delete(folder.resolve("a.nut"), path -> Files.move(path, trash.resolve("a.nut")));
        tasks.settle();

        assertThat(trash.resolve("a.nut")).hasContent("kept");
        assertThat(workspace.documents()).isEmpty();
    }

    @Test
    void consentToTheTrashIsNotConsentToLoseAFile() throws IOException {
        open("a.nut", "kept");
        user.willAnswer(true, false);

        workspace.files().delete(folder.resolve("a.nut"), NO_TRASH);
        tasks.settle();

        assertThat(user.asked.get(1)).contains("permanently", "This disk has none.");
        assertThat(folder.resolve("a.nut")).hasContent("kept");
        assertThat(workspace.documents()).hasSize(1);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theQuestionSaysWhatALinkMeans(@TempDir Path elsewhere) throws IOException {
        Path real = Files.writeString(elsewhere.toRealPath().resolve("a.nut"), "");
        Path link = Files.createSymbolicLink(folder.resolve("shared"), elsewhere);
        user.willAnswer(false, false);

        workspace.files().delete(link, NO_TRASH);
        workspace.files().delete(link.resolve("a.nut"), NO_TRASH);
        tasks.settle();

        assertThat(user.asked.get(0)).contains("Delete shared?", "what it leads to stays");
        assertThat(user.asked.get(1)).contains("is really " + real);
    }

    @Test
    void aSavePutsBackAFileWhoseFolderHasBeenMoved() throws IOException {
        Files.createDirectories(folder.resolve("ui/hud"));
        Document document = open("ui/hud/a.nut", "old");
        insert(document, 0, 0, "new ");
        Files.move(folder.resolve("ui"), folder.resolve("moved"));

        workspace.save(document);
        tasks.settle();

        assertThat(folder.resolve("ui/hud/a.nut")).hasContent("new old");
        assertThat(folder.resolve("moved/hud/a.nut")).hasContent("old");
    }
}
