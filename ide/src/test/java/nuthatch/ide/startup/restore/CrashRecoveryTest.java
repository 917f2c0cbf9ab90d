package nuthatch.ide.startup.restore;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashRecoveryTest extends ResumingFixture {
    @Test
    void textSurvivesOneDeathAfterAnotherByteForByte() throws IOException {
        open("a.nut", "\uFEFFone\r\r\ntwo\n");
        type("zero\n");

        restart();
        restart();
        assertThat(active().isModified()).isTrue();
        workspace.save(active());
        tasks.settle();

        assertThat(Files.readString(folder.resolve("a.nut"))).isEqualTo("\uFEFFzero\r\r\none\r\r\ntwo\n");
        assertThat(home.resolve("unsaved")).isDirectoryNotContaining("glob:**.json");
    }

    @Test
    void whatWasGivenUpStaysAway() throws IOException {
        open("closed.nut", "");
        type("x");
        user.willAnswer(Prompts.Unsaved.DISCARD);
        workspace.close(active());
        restart();
        assertThat(tabs()).isEmpty();

        workspace.create("untitled", "");
        type("x");
        recovery.discardEdits();
        restart();
        assertThat(tabs()).isEmpty();
    }

    @Test
    void anUntitledTextReturnsWithItsBreakpointsAndFolds() {
        breakpoints.toggle(workspace.create("untitled", "one()\ntwo()"), 1);
        type("zero()\n");
        active().foldsProperty().set(List.of(1));

        restart();

        assertThat(breakpoints.all()).containsExactly(new Breakpoint(active().origin(), 2));
        assertThat(active().foldsProperty().get()).containsExactly(1);
        assertThat(active().isModified()).isTrue();
    }

    @Test
    void anExampleThatWasNotEditedOutlastsAQuit() {
        breakpoints.toggle(workspace.create("example", "one()\ntwo()"), 1);
        recovery.discardEdits();

        restart();

        assertThat(active().text()).hasToString("one()\ntwo()");
        assertThat(active().isModified()).isFalse();
        assertThat(breakpoints.all()).containsExactly(new Breakpoint(active().origin(), 1));
    }

    @Test
    void theCopyOfARunningTextReturnsOnlyIfItWasEdited() {
        workspace.create("looked-at", "one()").markAsCopy();
        workspace.create("edited", "two()").markAsCopy();
        type("zero()\n");

        restart();

        assertThat(tabs()).containsExactly("edited.nut");
    }

    @Test
    void aFileThatChangedMeanwhileIsNotOverwrittenUnasked() throws IOException {
        open("a.nut", "old");
        type("mine ");
        Files.writeString(folder.resolve("a.nut"), "theirs");

        restart();
        user.willAnswer(Prompts.Conflict.CANCEL);
        workspace.save(active());
        tasks.settle();

        assertThat(active().text()).hasToString("mine old");
        assertThat(folder.resolve("a.nut")).hasContent("theirs");
    }

    @Test
    void textWhoseFileHasGoneStillReturns() throws IOException {
        open("a.nut", "old");
        type("mine ");
        Files.delete(folder.resolve("a.nut"));

        restart();

        assertThat(active().text()).hasToString("mine old");
    }

    @Test
    void twoCopiesForOneFileBothReturnAndADamagedOneIsSetAside() throws IOException {
        open("a.nut", "old");
        type("first ");
        stop();
        Path unsaved = home.resolve("unsaved");
        Path copy = unsaved.toFile().listFiles()[0].toPath();
        Files.writeString(
                unsaved.resolve(UUID.randomUUID() + ".1.json"),
                Files.readString(copy).replace("first", "second"));
        Files.writeString(unsaved.resolve(UUID.randomUUID() + ".1.json"), "{\"version\": 1, \"text\": \"cut sho");

        start();

        assertThat(tabs()).containsExactly("a.nut", "a-recovered.nut");
        assertThat(workspace.documents())
                .extracting(document -> document.text().toString())
                .containsExactlyInAnyOrder("first old", "second old");
        assertThat(unsaved).isDirectoryContaining("glob:**.damaged");
        assertThat(troubles).hasSize(1);
    }

    @Test
    void aCopyThatCannotBeWrittenIsToldOnce() throws IOException {
        Files.writeString(home.resolve("unsaved"), "a file in the folder's place");
        open("a.nut", "");

        type("x");
        type("y");

        assertThat(troubles).singleElement().asString().contains("cannot keep a copy");
    }

    @Test
    void theCopyIsOnTheDiskBeforeASaveTouchesTheFile() throws IOException {
        open("a.nut", "old");
        active().replace(Position.START, Position.START, "just typed ");

        workspace.save(active());
        while (Files.readString(folder.resolve("a.nut")).equals("old")) {
            tasks.runOneInBackground();
        }

        assertThat(home.resolve("unsaved").toFile().listFiles())
                .anySatisfy(copy -> assertThat(copy).content().contains("just typed old"));
    }

    @Test
    void aTextWhosePathCannotBeUsedHereReturnsUntitled() throws IOException {
        open("a.nut", "old");
        type("mine ");
        stop();
        Path copy = home.resolve("unsaved").toFile().listFiles()[0].toPath();
        Files.writeString(copy, Files.readString(copy).replaceFirst("(\"path\": \")", "$1\\\\u0000"));

        start();

        assertThat(workspace
                        .find(new Origin.Untitled("a-recovered.nut"))
                        .orElseThrow()
                        .text())
                .hasToString("mine old");
        assertThat(troubles).isEmpty();
    }

    @Test
    void aFaultInOneCopyDoesNotHoldUpTheOthers() throws IOException {
        userData.drafts().put(userData.drafts().newId(), () -> {
            throw new IllegalStateException("planted");
        });
        open("a.nut", "old");
        type("mine ");

        restart();

        assertThat(active().text()).hasToString("mine old");
    }

    @Test
    void whatAKilledInstanceLeftBehindGoesAndALiveSaveIsLeftAlone(@TempDir Path elsewhere) throws IOException {
        String ofDead = ".nuthatch-999999999-" + UUID.randomUUID() + ".tmp";
        Path deep = Files.createDirectories(folder.resolve("ui/hud"));
        List<Path> abandoned = List.of(
                deep.resolve(ofDead),
                elsewhere.resolve(ofDead),
                home.resolve(".nuthatch-" + UUID.randomUUID() + ".tmp"),
                Files.createDirectory(home.resolve("unsaved")).resolve(UUID.randomUUID() + ".lock"));
        List<Path> others = List.of(
                deep.resolve(".nuthatch-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp"),
                deep.resolve(".nuthatch-notes.tmp"));
        for (Path file : Stream.concat(abandoned.stream(), others.stream()).toList()) {
            Files.createFile(file);
        }

        restart();
        TemporaryFileCleanup.follow(workspace, userData.folders(), tasks);
        workspace.open(folder);
        workspace.open(Files.createFile(elsewhere.resolve("a.nut")));
        tasks.settle();

        assertThat(abandoned).noneMatch(Files::exists);
        assertThat(others).allMatch(Files::exists);
    }
}
