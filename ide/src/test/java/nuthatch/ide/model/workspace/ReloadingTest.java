package nuthatch.ide.model.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.TextMarker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReloadingTest extends WorkspaceFixture {
    private static final Charset CYRILLIC = Charset.forName("windows-1251");

    @Test
    void aCleanDocumentFollowsItsFileAndKeepsItsMarks() throws IOException {
        Document document = open("a.nut", "one\ntwo\n");
        TextMarker marker = document.markers().onLine(1);

        writeOutside("\uFEFFzero\r\none\r\ntwo\r\n");

        assertThat(document.text()).hasToString("zero\r\none\r\ntwo\r\n");
        assertThat(document.encodingProperty().get().hasByteOrderMark()).isTrue();
        assertThat(document.isModified()).isFalse();
        assertThat(marker.position().line()).isEqualTo(2);
    }

    @Test
    void editsAreKeptUntilTheUserReloadsAndUndoBringsThemBack() throws IOException {
        Document document = open("a.nut", "old");
        insert(document, 0, 0, "mine ");

        writeOutside("theirs");
        assertThat(document.text()).hasToString("mine old");
        assertThat(workspace.reloading().diverged()).containsEntry(document, Reloading.Divergence.CHANGED);

        workspace.reloading().reload(document);
        tasks.settle();
        assertThat(document.text()).hasToString("theirs");
        assertThat(workspace.reloading().diverged()).isEmpty();
        document.undo();
        assertThat(document.text()).hasToString("mine old");
    }

    @Test
    void whatIsTypedWhileTheFileIsReadIsNotOverwritten() throws IOException {
        Document document = open("a.nut", "old");
        Files.writeString(folder.resolve("a.nut"), "theirs");
        workspace.reloading().check();
        tasks.runOneInBackground();

        insert(document, 0, 0, "late ");
        tasks.settle();

        assertThat(document.text()).hasToString("late old");
    }

    @Test
    void aDeletedFilesTextCountsAsUnsavedUntilTheFileReturns() throws IOException {
        Document document = open("a.nut", "old");
        Files.delete(folder.resolve("a.nut"));
        check();
        assertThat(document.isModified()).isTrue();

        writeOutside("back again");

        assertThat(document.text()).hasToString("back again");
        assertThat(document.isModified()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"windows-1251, // мир", "UTF-16LE, \uFEFF// мир", "UTF-16BE, // мир"})
    void aFileOpensInAPickedEncodingAndIsSavedInIt(Charset charset, String content) throws IOException {
        Path file = Files.writeString(folder.resolve("a.nut"), content + "\r\n", charset);
        user.willAnswer(charset);

        Document document = open(file);
        insert(document, 1, 0, "я");
        workspace.save(document);
        tasks.settle();

        assertThat(document.line(0).content()).isEqualTo("// мир");
        assertThat(file).hasBinaryContent((content + "\r\nя").getBytes(charset));
    }

    @Test
    void whatAnEncodingCannotHoldIsRefusedAndUtf8IsTheWayOut() throws IOException {
        Path file = Files.writeString(folder.resolve("a.nut"), "мир\n", CYRILLIC);
        user.willAnswer(ISO_8859_1, CYRILLIC);
        Document document = open(file);
        workspace.reloading().reopenInEncoding(document);
        tasks.settle();
        insert(document, 1, 0, "é");

        workspace.save(document);
        tasks.settle();
        assertThat(user.told).last().asString().contains("Line 2 holds “é”, which windows-1251 cannot store");
        assertThat(file).hasBinaryContent("мир\n".getBytes(CYRILLIC));

        workspace.saveAsUtf8(document);
        tasks.settle();
        assertThat(file).hasBinaryContent("мир\né".getBytes(UTF_8));
    }

    private void writeOutside(String content) throws IOException {
        Files.writeString(folder.resolve("a.nut"), content);
        check();
    }

    private void check() {
        workspace.reloading().check();
        tasks.settle();
    }
}
