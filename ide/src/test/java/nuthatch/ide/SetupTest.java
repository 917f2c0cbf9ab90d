package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import nuthatch.ide.shell.action.Action;
import nuthatch.vm.analysis.setup.Planner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Opening a folder that lacks mounts and stubs. */
class SetupTest extends WindowFixture {
    private static final String OFFER =
            "Scripts here import modules that cannot be found. Nuthatch can write 1 mount and 1 stub for them.";

    @BeforeEach
    void openAGame() throws IOException {
        Files.createFile(Files.createDirectory(folder.resolve("common")).resolve("tools.nut"));
        open("main.nut", "from \"game.audio\" import play\nplay(require(\"%lib/tools.nut\"))\n");
        run(() -> workbench.workspace.open(folder));
        expectShown(OFFER);
    }

    @Test
    void theOfferLeadsToAPreviewAndThenToNoProblems() {
        eventually(() -> {
            assertThat(editor().area().isFocused()).isTrue();
            assertThat(workbench.problems.in(editor().document())).hasSize(2);
        });

        click("Review…");
        eventually(() -> assertThat(String.join("", texts("#setup-preview"))).contains("mount = %lib=common"));
        press(KeyCode.DOWN);
        eventually(() -> assertThat(String.join("", texts("#setup-preview"))).contains("play = @(...) null"));
        assertThat(folder.resolve(".sqconfig")).doesNotExist();
        click("Write Files");

        expectShown("Wrote 1 mount and 1 stub. Every import leads to a module.");
        eventually(() -> assertThat(workbench.problems.in(editor().document())).isEmpty());
        assertThat(folder.resolve("stubs/game.audio")).exists();
        run(() -> action().run());
        expectShown("There is nothing to write. Every import leads to a module.");
    }

    @Test
    void cancellingWritesNothing() {
        click("Review…");
        click("Cancel");

        eventually(() -> assertThat(action().isEnabled()).isTrue());
        assertThat(folder.resolve(".sqconfig")).doesNotExist();
        assertThat(folder.resolve("stubs")).doesNotExist();
    }

    @Test
    void aRefusalIsRememberedAndTheCommandStillWorks() {
        click("Don't Ask Again");
        restart();
        eventually(() -> assertThat(action().isEnabled()).isTrue());
        // An offer would have come before the answer to a later question about the same folder.
        get(() -> workbench.language.withLibrary(library -> Planner.plan(folder, library)))
                .join();
        assertThat(get(() -> texts(".root"))).doesNotContain(OFFER);

        run(() -> action().run());

        expectShown("Write Files");
    }

    private Action action() {
        return workbench.actions.all().stream()
                .filter(action -> action.title().equals("Set Up Project…"))
                .findFirst()
                .orElseThrow();
    }
}
