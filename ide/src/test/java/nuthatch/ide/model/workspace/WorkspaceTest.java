package nuthatch.ide.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Prompts.Conflict;
import nuthatch.ide.model.workspace.Prompts.Unsaved;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest extends WorkspaceFixture {
    private final AtomicBoolean left = new AtomicBoolean();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "a",
                "a\n",
                "a\r\nb\r\n",
                "a\r\r\nb\r\r\n",
                "a\nb\r\nc\r\r\nd",
                "a\rb\r",
                "\r",
                "\n\r\n\r",
                "\uFEFF",
                "\uFEFFa\r\n",
                "\uFEFF\uFEFFa",
                "é 日本 😀 \u240D\u2028\u0085\f\u001a \t\n"
            })
    void openThenSaveChangesNoByte(String content) throws IOException {
        Document document = open("a.nut", content);
        Files.delete(folder.resolve("a.nut"));

        save(document);

        assertThat(folder.resolve("a.nut")).hasBinaryContent(content.getBytes(UTF_8));
        assertThat(document.lineCount()).isEqualTo(content.split("\n", -1).length);
    }

    @Test
    void anEditChangesOnlyItsOwnLines() throws IOException {
        Document document = open("a.nut", "\uFEFFone\r\r\ntwo\r\nthree\nfour");

        insert(document, 1, 3, "\nnew");
        save(document);

        assertThat(Files.readString(folder.resolve("a.nut"))).isEqualTo("\uFEFFone\r\r\ntwo\r\nnew\r\nthree\nfour");
        assertThat(document.isModified()).isFalse();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileIsOneDocumentWhateverPathLeadsToIt() throws IOException {
        Document document = open("a.nut", "a");
        open("b.nut", "b");

        assertThat(open(Files.createSymbolicLink(folder.resolve("link.nut"), Path.of("a.nut"))))
                .isSameAs(document);
        assertThat(workspace.documents()).hasSize(2);
    }

    @Test
    void aFileThatCannotBeOpenedIsNamedWithTheCause() {
        workspace.open(folder.resolve("gone.nut"));
        tasks.settle();

        assertThat(user.told)
                .containsExactly(
                        "Cannot open gone.nut: There is no such file or folder. If it has been moved, look for it in its new place.");
        assertThat(workspace.documents()).isEmpty();
    }

    @Test
    void theFirstFileLendsItsFolderUntilOneIsOpened() throws IOException {
        open("a.nut", "");
        assertThat(workspace.folderProperty().getValue()).isEqualTo(folder);

        Path inner = Files.createDirectory(folder.resolve("inner"));
        open(inner);
        open("b.nut", "");
        assertThat(workspace.folderProperty().getValue()).isEqualTo(inner);
    }

    @ParameterizedTest
    @CsvSource({"SAVE, 0, new old", "DISCARD, 0, old", "CANCEL, 1, old"})
    void closingWithUnsavedEditsAsks(Unsaved answer, int stillOpen, String onDisk) throws IOException {
        Document document = edited("a.nut");

        user.willAnswer(answer);
        workspace.close(document);
        tasks.settle();

        assertThat(workspace.documents()).hasSize(stillOpen);
        assertThat(folder.resolve("a.nut")).hasContent(onDisk);
    }

    @Test
    void anUntitledTextStaysOpenIfNoFileIsChosenForIt() {
        Document document = workspace.create("untitled", "");
        insert(document, 0, 0, "x");

        user.willAnswer(Unsaved.SAVE);
        workspace.close(document);
        tasks.settle();

        assertThat(workspace.documents()).containsExactly(document);
        assertThat(workspace.create("untitled", "").origin().name()).isEqualTo("untitled-2.nut");
    }

    @Test
    void quittingStopsAtTheFirstCancelAndClosesNothing() throws IOException {
        edited("a.nut");
        edited("b.nut");

        user.willAnswer(Unsaved.DISCARD, Unsaved.CANCEL);
        quit();
        assertThat(left).isFalse();
        assertThat(workspace.documents()).hasSize(2).allMatch(Document::isModified);

        user.willAnswer(Unsaved.DISCARD, Unsaved.SAVE);
        quit();
        assertThat(left).isTrue();
        assertThat(folder.resolve("b.nut")).hasContent("new old");
    }

    @Test
    void aFailedSaveKeepsTheFileTheTextAndTheWindow() throws IOException {
        Document document = edited("a.nut");
        assertThat(folder.resolve("a.nut").toFile().setReadOnly()).isTrue();

        user.willAnswer(Unsaved.SAVE);
        quit();

        assertThat(left).isFalse();
        assertThat(user.told).singleElement().asString().startsWith("Cannot save a.nut: It is read-only.");
        assertThat(folder.resolve("a.nut")).hasContent("old");
        assertThat(document.isModified()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"CANCEL, odd", "OVERWRITE, new old"})
    void aChangeOutsideIsNoticedEvenWithTheSameSizeAndTime(Conflict answer, String onDisk) throws IOException {
        Document document = edited("a.nut");
        Path file = folder.resolve("a.nut");
        var time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, "odd"), time);

        user.willAnswer(answer);
        save(document);

        assertThat(file).hasContent(onDisk);
    }

    @Test
    void aConflictCanKeepBothVersions() throws IOException {
        Document document = edited("a.nut");
        Files.writeString(folder.resolve("a.nut"), "theirs");

        user.willAnswer(Conflict.SAVE_AS, folder.resolve("mine.nut"));
        save(document);

        assertThat(folder.resolve("a.nut")).hasContent("theirs");
        assertThat(folder.resolve("mine.nut")).hasContent("new old");
        assertThat(document.origin()).isEqualTo(new Origin.OnDisk(folder.resolve("mine.nut")));
    }

    @Test
    void saveAsRefusesAFileThatAnotherTabHas() throws IOException {
        open("taken.nut", "taken");
        Document document = edited("a.nut");

        user.willAnswer(folder.resolve("taken.nut"));
        workspace.saveAs(document);
        tasks.settle();

        assertThat(user.told).singleElement().asString().contains("open in another tab");
        assertThat(folder.resolve("taken.nut")).hasContent("taken");
    }

    @Test
    void whatIsTypedDuringASaveIsStillUnsaved() throws IOException {
        Document document = edited("a.nut");

        workspace.save(document);
        tasks.runOneInBackground();
        insert(document, 0, 0, "late ");
        tasks.settle();

        assertThat(folder.resolve("a.nut")).hasContent("new old");
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void requestsInQuickSuccessionRaiseNoQuestion() throws IOException {
        Document first = edited("a.nut");
        Document second = edited("b.nut");

        workspace.save(second);
        workspace.saveAll();
        workspace.close(second);
        workspace.save(second);
        tasks.settle();

        assertThat(workspace.active()).contains(first);
        assertThat(folder.resolve("a.nut")).hasContent("new old");
        assertThat(folder.resolve("b.nut")).hasContent("new old");
    }

    private Document edited(String name) throws IOException {
        Document document = open(name, "old");
        insert(document, 0, 0, "new ");
        return document;
    }

    private void save(Document document) {
        workspace.save(document);
        tasks.settle();
    }

    private void quit() {
        workspace.quit(() -> left.set(true));
        tasks.settle();
    }
}
