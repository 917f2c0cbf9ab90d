package nuthatch.ide.resume;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import nuthatch.ide.breakpoints.Breakpoint;
import nuthatch.ide.workspace.Prompts;
import org.junit.jupiter.api.Test;

class RecoveryTest extends ResumingFixture {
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
}
