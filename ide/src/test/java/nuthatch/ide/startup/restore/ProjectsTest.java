package nuthatch.ide.startup.restore;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class ProjectsTest extends ResumingFixture {
    @Test
    void tabsComeBackWithTheirCaretsAndEncodingsButForThoseThatHaveGone() throws IOException {
        open("gone.nut", "");
        user.willAnswer(ISO_8859_1);
        workspace.open(Files.writeString(folder.resolve("latin.nut"), "\ncafé", ISO_8859_1));
        open("last.nut", "");
        workspace.activate(workspace.documents().get(1));
        active().caretProperty().set(new Position(1, 3));
        Files.delete(folder.resolve("gone.nut"));

        restart();

        assertThat(tabs()).containsExactly("latin.nut", "last.nut");
        assertThat(active().text()).hasToString("\ncafé");
        assertThat(active().caretProperty().get()).isEqualTo(new Position(1, 3));
        assertThat(user.told).hasSize(1);
    }

    @Test
    void aTabWhosePathCannotBeUsedHereCostsOnlyItself() throws IOException {
        open("a.nut", "");
        open("unspellable.nut", "");
        stop();
        Path state = home.resolve("state.json");
        Files.writeString(state, Files.readString(state).replace("unspellable", "\\u0000"));

        start();

        assertThat(tabs()).containsExactly("a.nut");
        assertThat(troubles).isEmpty();
    }

    @Test
    void eachProjectHasItsOwnTabsAndUnsavedOnesStay() throws IOException {
        open("one/a.nut", "");
        open("one/edited.nut", "");
        type("x");
        workspace.open(Files.createDirectory(folder.resolve("two")));
        open("two/b.nut", "");
        assertThat(tabs()).containsExactly("edited.nut", "b.nut");

        workspace.open(folder.resolve("one"));
        tasks.settle();

        assertThat(tabs()).containsExactly("edited.nut", "a.nut");
        assertThat(projects.recent()).containsExactly(folder.resolve("one"), folder.resolve("two"));
    }
}
