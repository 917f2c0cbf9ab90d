package nuthatch.ide.editing.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.rewrite.JournalFixture;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectSearchTest extends JournalFixture {
    private ProjectSearch search;

    @BeforeEach
    void makeProject() throws IOException {
        search = new ProjectSearch(workspace, journal, tasks, user);
        Files.writeString(Files.createDirectory(folder.resolve(".git")).resolve("HEAD"), "old");
        Files.writeString(Files.createDirectory(folder.resolve("ui")).resolve("hud.nut"), "\uFEFFold\r\r\nold\r\n");
        Files.writeString(folder.resolve("notes.txt"), "old");
        Files.writeString(folder.resolve("latin.nut"), "old é", ISO_8859_1);
        open("main.nut", "old");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|main.nut notes.txt hud.nut",
                "*.nut|main.nut hud.nut",
                "ui/|hud.nut",
                "!ui, !*.txt|main.nut",
                "*.{txt,blk}, ui/h*|notes.txt hud.nut"
            })
    void theFilterChoosesFiles(String globs, String names) {
        assertThat(find(globs).found())
                .extracting(found -> found.origin().name())
                .containsExactly(names.split(" "));
    }

    @Test
    void unsavedTextIsSearchedAndWhatIsNotUtf8IsNamed() {
        Document main = workspace.active().orElseThrow();
        insert(main, 0, 0, "old ");

        FolderSearch sweep = find("");
        insert(main, 0, 0, "\n");

        assertThat(sweep.tally()).isEqualTo("5 matches in 3 files");
        assertThat(sweep.unread()).containsExactly(folder.resolve("latin.nut"));
        assertThat(search.locate(main.origin(), sweep.found().get(0).matches().get(1))
                        .start())
                .isEqualTo(new Position(1, 4));
    }

    @Test
    void replacingKeepsOtherBytesAndUnsavedEditsAndCanBeUndone() throws IOException {
        Document notes = open(folder.resolve("notes.txt"));
        insert(notes, 0, 0, "mine ");

        replace(true);
        assertThat(Files.readString(folder.resolve("ui/hud.nut"))).isEqualTo("\uFEFFnew\r\r\nnew\r\n");
        assertThat(folder.resolve("main.nut")).hasContent("new");
        assertThat(folder.resolve("notes.txt")).hasContent("old");
        assertThat(notes.text()).hasToString("mine new");

        Files.writeString(folder.resolve("main.nut"), "theirs");
        workspace.reloading().check();
        tasks.settle();
        search.undoReplace();
        tasks.settle();
        assertThat(Files.readString(folder.resolve("ui/hud.nut"))).isEqualTo("\uFEFFold\r\r\nold\r\n");
        assertThat(notes.text()).hasToString("mine old");
        assertThat(folder.resolve("main.nut")).hasContent("theirs");
        assertThat(user.told).containsExactly("Cannot change 1 of 3 files: main.nut: It has changed since.");
    }

    @Test
    void nothingIsReplacedWithoutConsentOrPastTheLimit() throws IOException {
        replace(false);
        Files.writeString(folder.resolve("many.txt"), "old ".repeat(Match.MOST));
        search.replaceAll(new Template("new", false));
        tasks.settle();

        assertThat(search.status.get()).contains("nothing was replaced");
        assertThat(folder.resolve("main.nut")).hasContent("old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatLinksLeadToIsSearchedOnce() throws IOException {
        Files.createSymbolicLink(folder.resolve("ui/loop"), folder);
        Files.createSymbolicLink(folder.resolve("also"), folder.resolve("ui"));

        assertThat(find("").tally()).isEqualTo("4 matches in 3 files");
    }

    @ParameterizedTest
    @CsvSource({"IN_PROJECT, new, old", "EVERYWHERE, new, new", "CANCEL, old, old"})
    @DisabledOnOs(OS.WINDOWS)
    void filesOutsideTheProjectAreNamedAndNeedConsent(
            Prompts.Reach answer, String inside, String outside, @TempDir Path elsewhere) throws IOException {
        Path shared = Files.createDirectory(elsewhere.toRealPath().resolve("shared"));
        Path inLinkedFolder = Files.writeString(shared.resolve("a.nut"), "old");
        Path linked = Files.writeString(shared.resolveSibling("b.nut"), "old");
        Path inTab = Files.writeString(shared.resolveSibling("c.nut"), "old");
        Files.createSymbolicLink(folder.resolve("a"), shared);
        Files.createSymbolicLink(folder.resolve("b.nut"), linked);
        open(inTab);

        replace(answer);

        assertThat(user.asked)
                .singleElement()
                .asString()
                .endsWith(List.of(inLinkedFolder, linked, inTab).toString());
        assertThat(folder.resolve("notes.txt")).hasContent(inside);
        assertThat(List.of(inLinkedFolder, linked, inTab))
                .allSatisfy(file -> assertThat(file).hasContent(outside));
    }

    @ParameterizedTest
    @CsvSource({"true, new", "false, old"})
    void aFileThatAKillLeavesPartlyWrittenIsMendedAndOneThatHasChangedSinceStays(boolean finish, String word)
            throws IOException {
        Path hud = folder.resolve("ui/hud.nut");
        beginReplacing(true);
        runUntil(hud, "new");
        Files.writeString(hud, "\uFEFFned\r\r\nold\r\n");
        Path notes = Files.writeString(folder.resolve("notes.txt"), "theirs");

        assertThat(killAndStart()).hasSize(1);
        assertThat(Files.readString(hud)).isEqualTo("\uFEFFnew\r\r\nnew\r\n");

        assertThat(choose(killAndStart().get(0), finish)).containsExactly("notes.txt: It has changed since.");
        assertThat(Files.readString(hud)).isEqualTo("\uFEFF%1$s\r\r\n%1$s\r\n".formatted(word));
        assertThat(folder.resolve("main.nut")).hasContent(word);
        assertThat(notes).hasContent("theirs");
    }

    @Test
    void theCopyOfAFileThatAFailureLeavesPartlyWrittenStaysForTheNextStart() throws IOException {
        Path notes = folder.resolve("notes.txt");
        beginReplacing(true);
        runUntil(notes, "new");
        Files.writeString(notes, "nld");
        tasks.settle();

        assertThat(killAndStart()).hasSize(1);
        assertThat(notes).hasContent("new");
    }

    @Test
    void nothingIsReplacedWithoutACopy() throws IOException {
        blockJournal();

        replace(true);

        assertThat(List.of("main.nut", "notes.txt"))
                .allSatisfy(name -> assertThat(folder.resolve(name)).hasContent("old"));
        assertThat(user.told).singleElement().asString().contains("Cannot change 3 of 3 files", "cannot keep a copy");
    }

    private void replace(Object consent) {
        beginReplacing(consent);
        tasks.settle();
    }

    private void beginReplacing(Object consent) {
        find("");
        user.willAnswer(consent);
        search.replaceAll(new Template("new", false));
    }

    private FolderSearch find(String globs) {
        search.lookFor(new Query("old", false, false, false), globs);
        tasks.settle();
        return search.sweep.get();
    }
}
