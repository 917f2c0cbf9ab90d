package nuthatch.ide.editing.refactor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.problems.Problems;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.rewrite.Journal;
import nuthatch.ide.model.rewrite.JournalFixture;
import nuthatch.ide.model.task.Progress;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.editor.Fix;
import nuthatch.vm.analysis.editor.RefactoringException;
import nuthatch.vm.analysis.editor.TextEdit;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefactorTest extends JournalFixture {
    private static final String LIBRARY = "let old = \"é\"\r\nreturn { old }\r\n";
    private static final int MANY = 110;
    private static final String MAIN = "print(require(\"lib.nut\").old)";

    private final List<String> complaints = new ArrayList<>();
    private final LanguageSupport language = new LanguageSupport(workspace, tasks);
    private final Problems problems = new Problems(workspace, tasks, language);
    private final Progress progress = new Progress();
    private Rewriter rewriter;
    private Document main;

    @BeforeEach
    void makeRewriter() {
        rewriter = new Rewriter(workspace, journal, tasks, complaints::add, (message, shown) -> {});
    }

    private List<TextEdit> planRename() throws IOException {
        Files.writeString(folder.resolve("lib.nut"), LIBRARY);
        main = open("main.nut", MAIN);
        return renameInMain();
    }

    private List<TextEdit> renameInMain() {
        return settled(language.askProject(main, (analysis, snapshot) -> {
            try {
                return analysis.rename(snapshot, new Position(0, 26)).changes("fresh");
            } catch (RefactoringException refusal) {
                throw new AssertionError(refusal);
            }
        }));
    }

    private Document rename() throws IOException {
        Tasks.forget(rewriter.apply(planRename(), progress));
        tasks.settle();
        return workspace.find(new Origin.OnDisk(folder.resolve("lib.nut"))).orElseThrow();
    }

    @Test
    void thePreviewShowsEachLineOnceWithAllItsChanges() throws IOException {
        Files.writeString(folder.resolve("other.nut"), "print(require(\"lib.nut\").old)");
        Files.writeString(
                folder.resolve("lib.nut"), "let old = 1\r\nprint(old, \"é😀\", old) // old\r\nreturn { old }");
        main = open("main.nut", MAIN + "; " + MAIN);

        assertThat(PreviewLine.of(renameInMain()))
                .extracting(line -> line.place() + " " + line.text())
                .containsExactlyInAnyOrder(
                        "lib.nut:1 let fresh = 1",
                        "lib.nut:2 print(fresh, \"é😀\", fresh) // old",
                        "lib.nut:3 return { fresh }",
                        "main.nut:1 print(require(\"lib.nut\").fresh); print(require(\"lib.nut\").fresh)",
                        "other.nut:1 print(require(\"lib.nut\").fresh)");
    }

    @Test
    void undoAndRedoInAnyScriptTakeTheOthersAlong() throws IOException {
        Document library = rename();
        assertThat(workspace.active()).contains(main);
        assertThat(library.text()).hasToString(LIBRARY.replace("old", "fresh"));
        assertThat(problems.all()).isEmpty();

        library.undo();
        assertThat(main.text()).hasToString(MAIN);
        assertThat(library.text()).hasToString(LIBRARY);

        main.redo();
        assertThat(library.text()).hasToString(LIBRARY.replace("old", "fresh"));
        assertThat(complaints).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"windows-1251, «лечение», false", "windows-1251, «лечение», true", "windows-31j, 回復, false"})
    void anImporterInAnotherEncodingIsRenamedAndKeepsItsOtherBytes(Charset charset, String word, boolean isOpen)
            throws IOException {
        String code = "print(\"" + word + "\", require(\"lib.nut\").old)\r\n";
        Path importer = Files.writeString(folder.resolve("importer.nut"), code, charset);
        user.willAnswer(charset);
        if (isOpen) {
            open(importer);
        }

        rename();
        workspace.saveAll();
        tasks.settle();

        assertThat(complaints).isEmpty();
        assertThat(importer).hasBinaryContent(code.replace("old", "fresh").getBytes(charset));
    }

    @Test
    void manyImportersInOneEncodingCostOneQuestion() throws IOException {
        Charset cyrillic = Charset.forName("windows-1251");
        List<Path> importers = List.of(folder.resolve("a.nut"), folder.resolve("b.nut"), folder.resolve("c.nut"));
        for (Path importer : importers) {
            Files.writeString(importer, "/* жук */ " + MAIN, cyrillic);
        }
        user.willAnswer(cyrillic);

        rename();

        assertThat(user.told).hasSize(1);
        assertThat(importers)
                .extracting(file -> workspace
                        .find(new Origin.OnDisk(file))
                        .orElseThrow()
                        .text()
                        .toString())
                .containsOnly("/* жук */ " + MAIN.replace("old", "fresh"));
    }

    @Test
    void undoLeavesAScriptThatWasEditedSinceAndSaysSo() throws IOException {
        Document library = rename();
        insert(library, 0, 0, "// Mine.\n");

        main.undo();

        assertThat(library.text().toString()).contains("Mine", "fresh");
        assertThat(complaints).singleElement().asString().contains("not undone in lib.nut");
    }

    @Test
    void nothingChangesIfAScriptHasChangedSinceThePreview() throws IOException {
        List<TextEdit> changes = planRename();
        Files.writeString(folder.resolve("lib.nut"), "\n" + LIBRARY);

        Tasks.forget(rewriter.apply(changes, progress));
        tasks.settle();

        assertThat(workspace.documents()).noneMatch(Document::isModified);
        assertThat(complaints).singleElement().asString().contains("lib.nut has changed");
    }

    @Test
    void theTabInFrontStaysThereThroughout() throws IOException {
        List<TextEdit> changes = planRename();
        var fronts = new ArrayList<Document>();
        workspace.activeProperty().subscribe(now -> fronts.add(now));

        Tasks.forget(rewriter.apply(changes, progress));
        tasks.settle();

        assertThat(fronts).containsExactly(main);
        assertThat(workspace.documents()).hasSize(2).allMatch(Document::isModified);
        assertThat(progress.share()).hasValue(1);
    }

    @Test
    void cancellingChangesNothingAndClosesWhatWasOpened() throws IOException {
        writeImporters(5);
        Tasks.forget(rewriter.apply(planRename(), progress));
        while (workspace.documents().size() < 3) {
            tasks.runOneInBackground();
        }

        progress.cancel();
        tasks.settle();

        assertThat(workspace.documents()).containsExactly(main);
        assertThat(main.isModified()).isFalse();
        assertThat(complaints).isEmpty();
    }

    @Test
    void tooManyScriptsForTabsAreWrittenByteForByteAndUndoPutsThemBack() throws IOException {
        List<Path> importers = writeImporters(MANY);
        Tasks.forget(rewriter.apply(planRename(), progress));
        tasks.settle();
        assertThat(workspace.documents()).containsExactly(main);
        expectOnDisk(importers, "fresh");

        main.undo();
        tasks.settle();
        expectOnDisk(importers, "old");

        main.redo();
        tasks.settle();
        expectOnDisk(importers, "fresh");
        assertThat(complaints).isEmpty();
        assertThat(killAndStart()).isEmpty();
    }

    @Test
    void writtenScriptsArePutBackIfOneFailsOrTheUserTypesOrCancels() throws IOException {
        List<Path> importers = writeImporters(MANY);
        List<TextEdit> changes = planRename();
        Path changed = Files.writeString(importers.remove(MANY / 2), "// Theirs.");
        Tasks.forget(rewriter.apply(changes, progress));
        tasks.settle();
        expectOnDisk(importers, "old");
        assertThat(changed).hasContent("// Theirs.");
        assertThat(complaints).singleElement().asString().contains(changed.getFileName() + ": It has changed");

        Tasks.forget(rewriter.apply(planRename(), progress));
        insert(main, 0, 0, " ");
        tasks.settle();
        expectOnDisk(importers, "old");

        main.undo();
        Tasks.forget(rewriter.apply(planRename(), progress));
        progress.cancel();
        tasks.settle();
        expectOnDisk(importers, "old");
        assertThat(main.text()).hasToString(MAIN);
    }

    @ParameterizedTest
    @CsvSource({"false, true, fresh", "false, false, old", "true, true, old", "true, false, fresh"})
    void aRenameOrItsUndoingThatIsKilledCanBeFinishedOrTakenBack(boolean undoing, boolean finish, String name)
            throws IOException {
        List<Path> importers = writeImporters(MANY);
        Tasks.forget(rewriter.apply(planRename(), progress));
        if (undoing) {
            tasks.settle();
            main.undo();
        }
        runUntil(importers.get(0), undoing ? "old" : "fresh");
        for (Path notReached : importers.subList(MANY / 2, MANY)) {
            Files.write(notReached, importer(true, undoing ? "fresh" : "old"));
        }

        List<Journal.Unfinished> offered = killAndStart();

        assertThat(offered).hasSize(1);
        assertThat(choose(offered.get(0), finish)).isEmpty();
        expectOnDisk(importers, name);
        assertThat(killAndStart()).isEmpty();
    }

    @Test
    void noScriptIsWrittenWithoutACopy() throws IOException {
        List<Path> importers = writeImporters(MANY);
        blockJournal();

        Tasks.forget(rewriter.apply(planRename(), progress));
        tasks.settle();

        expectOnDisk(importers, "old");
        assertThat(main.text()).hasToString(MAIN);
        assertThat(complaints).singleElement().asString().contains("Nothing was changed", "cannot keep a copy");
    }

    private List<Path> writeImporters(int count) throws IOException {
        var files = new ArrayList<Path>();
        for (int index = 0; index < count; index++) {
            files.add(Files.write(folder.resolve("user" + index + ".nut"), importer(index >= 5, "old")));
        }
        return files;
    }

    /** The first few have a byte order mark, and the rest are not UTF-8. */
    private static byte[] importer(boolean legacy, String name) {
        String text = "/* меню */ print(require(\"lib.nut\")." + name + ")\r\n";
        return legacy ? text.getBytes(Charset.forName("windows-1251")) : ("\uFEFF" + text).getBytes(UTF_8);
    }

    private void expectOnDisk(List<Path> importers, String name) {
        for (int index = 0; index < importers.size(); index++) {
            assertThat(importers.get(index)).hasBinaryContent(importer(index >= 5, name));
        }
        assertThat(folder.resolve("lib.nut")).content(UTF_8).isEqualTo(LIBRARY.replace("old", name));
        assertThat(folder.resolve("main.nut")).hasContent(MAIN.replace("old", name));
    }

    @Test
    void aStubIsCreatedAndOpenedButReplacesNoFile() throws IOException {
        Files.writeString(folder.resolve(".sqconfig"), "base_path = stubs\n");
        Document script = open("main.nut", "require(\"game.audio\").play()");
        assertThat(problems.all()).hasSize(1);
        var fixes = new QuickFixes(workspace, language, problems, tasks, rewriter, complaints::add);
        Fix stub = settled(fixes.fixesAt(script, Position.START)).get(0);

        fixes.apply(stub);
        tasks.settle();
        assertThat(workspace.active().orElseThrow().text().toString()).contains("play = ");
        assertThat(problems.all()).isEmpty();

        Path file = Files.writeString(folder.resolve("stubs/game.audio"), "mine");
        fixes.apply(stub);
        tasks.settle();
        assertThat(file).hasContent("mine");
        assertThat(complaints).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"'', 'base_path = stubs¶'", "'; é\r¶mount = a=.', '; é\r¶mount = a=.\r¶base_path = stubs\r¶'"})
    void aProjectWithoutAFolderForStubsIsGivenOne(String config, String after) throws IOException {
        Path file = folder.resolve(".sqconfig");
        if (!config.isEmpty()) {
            Files.writeString(file, config.replace('¶', '\n'));
        }
        Document script = open("main.nut", "require(\"game.audio\").play()");
        var fixes = new QuickFixes(workspace, language, problems, tasks, rewriter, complaints::add);

        fixes.apply(settled(fixes.fixesAt(script, Position.START)).get(0));
        tasks.settle();

        assertThat(workspace.active().orElseThrow().origin())
                .isNotEqualTo(script.origin())
                .matches(Origin::isScript);
        assertThat(Files.readString(file)).isEqualTo(after.replace('¶', '\n'));
        assertThat(problems.all()).isEmpty();
    }

    private <T> T settled(CompletableFuture<T> answer) {
        tasks.settle();
        return answer.join();
    }
}
