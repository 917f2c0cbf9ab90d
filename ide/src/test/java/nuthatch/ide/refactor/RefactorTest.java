package nuthatch.ide.refactor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Origin;
import nuthatch.ide.insight.Insight;
import nuthatch.ide.problems.Problems;
import nuthatch.ide.text.Position;
import nuthatch.ide.workspace.WorkspaceFixture;
import nuthatch.vm.analysis.editor.Change;
import nuthatch.vm.analysis.editor.Fix;
import nuthatch.vm.analysis.editor.Point;
import nuthatch.vm.analysis.editor.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefactorTest extends WorkspaceFixture {
    private static final String LIBRARY = "let old = \"é\"\r\nreturn { old }\r\n";
    private static final String MAIN = "print(require(\"lib.nut\").old)";

    private final List<String> complaints = new ArrayList<>();
    private final Insight insight = new Insight(workspace, tasks);
    private final Problems problems = new Problems(workspace, tasks, insight);
    private final Rewriter rewriter = new Rewriter(workspace, complaints::add);
    private Document main;

    private List<Change> planRename() throws IOException {
        Files.writeString(folder.resolve("lib.nut"), LIBRARY);
        main = open("main.nut", MAIN);
        return settled(insight.askProject(main, (inquiry, draft) -> {
            try {
                return inquiry.rename(draft, new Point(0, 26)).changes("fresh");
            } catch (Refusal refusal) {
                throw new AssertionError(refusal);
            }
        }));
    }

    private Document rename() throws IOException {
        rewriter.apply(planRename());
        tasks.settle();
        return workspace.find(new Origin.OnDisk(folder.resolve("lib.nut"))).orElseThrow();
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
    void undoLeavesAScriptThatWasEditedSinceAndSaysSo() throws IOException {
        Document library = rename();
        insert(library, 0, 0, "// Mine.\n");

        main.undo();

        assertThat(library.text().toString()).contains("Mine", "fresh");
        assertThat(complaints).singleElement().asString().contains("not undone in lib.nut");
    }

    @Test
    void nothingChangesIfAScriptHasChangedSinceThePreview() throws IOException {
        List<Change> changes = planRename();
        Files.writeString(folder.resolve("lib.nut"), "\n" + LIBRARY);

        rewriter.apply(changes);
        tasks.settle();

        assertThat(workspace.documents()).noneMatch(Document::isModified);
        assertThat(complaints).singleElement().asString().contains("lib.nut has changed");
    }

    @Test
    void aStubIsCreatedAndOpenedButReplacesNoFile() throws IOException {
        Files.writeString(folder.resolve(".sqconfig"), "base_path = stubs\n");
        Document script = open("main.nut", "require(\"game.audio\").play()");
        assertThat(problems.all()).hasSize(1);
        var fixes = new QuickFixes(workspace, insight, problems, tasks, rewriter, complaints::add);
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
        var fixes = new QuickFixes(workspace, insight, problems, tasks, rewriter, complaints::add);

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
