package nuthatch.ide.startup.restore;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    void bothGroupsComeBackEachWithItsOwnCaret() throws IOException {
        open("left.nut", "");
        open("both.nut", "one\ntwo");
        workspace.groups().split();
        active().caretProperty().set(new Position(1, 2));
        open("right.nut", "");
        workspace.activate(workspace.documents().get(1));

        restart();

        assertThat(workspace.groups().all())
                .map(group -> group.tabs().stream()
                        .map(tab -> tab.document().origin().name() + ":"
                                + tab.caretProperty().get().line())
                        .toList())
                .containsExactly(List.of("left.nut:0", "both.nut:0"), List.of("both.nut:1", "right.nut:0"));
        assertThat(workspace.groups().current())
                .isSameAs(workspace.groups().all().get(1));
        assertThat(active().caretProperty().get()).isEqualTo(new Position(1, 2));
    }

    @Test
    void aGroupWhoseFilesHaveGoneDoesNotComeBack() throws IOException {
        open("gone.nut", "");
        open("right.nut", "");
        workspace.groups().moveToOther();
        Files.delete(folder.resolve("gone.nut"));

        restart();

        assertThat(workspace.groups().all()).hasSize(1);
        assertThat(tabs()).containsExactly("right.nut");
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
