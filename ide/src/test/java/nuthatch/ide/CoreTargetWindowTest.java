package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The window, attached to a target that has no capabilities and no files. */
class CoreTargetWindowTest extends DebugWindowFixture {
    private static final String[] OPTIONAL = {"Step Back", "Reverse Continue", "Step Instruction", "Restart"};

    private final CounterSession counter = new CounterSession();

    @Test
    void theCoreWorksInASourceThatIsNoFile() {
        attach();
        expectText(CounterSession.CODE);
        assertThat(get(() -> editor().document().origin().name())).isEqualTo("counter.nut");
        press(KeyCode.F10);
        expectPauseAt(2);
        expectRows("#variables", "n = 1");

        click(() -> gutterRow(4));
        press(KeyCode.F5);
        expectPauseAt(4);
        enterAtPrompt("n");
        expectOutput("› n", "3");

        press(KeyCode.F5);
        expectOutput("n is 5", "Finished.");
        eventually(() -> assertThat(counter.closed).isDone());
    }

    @Test
    void whatTheTargetLacksIsOffUntilTheNextLocalRun() throws IOException {
        attach();
        eventually(() -> assertThat(action("Step Over").isEnabled()).isTrue());
        assertThat(OPTIONAL).noneMatch(title -> get(() -> action(title).isEnabled()));
        expectShown("Not available: a counter does without showing the VM stack.");
        command("Bytecode");
        expectShown("Not available: a counter does without showing bytecode.");

        command("Stop");
        eventually(() -> assertThat(counter.closed).isDone());
        debugTo("local a = 1\nprintln(a)\n", 2);
        eventually(() -> assertThat(OPTIONAL).allMatch(title -> action(title).isEnabled()));
        eventually(() -> assertThat(rows("#vm-stack")).isNotEmpty());
    }

    @Test
    void attachingEndsALocalRun() throws IOException {
        debugTo("local a = 1\nprintln(a)\n", 2);
        attach();
        expectRows("#variables", "n = 0");
        assertThat(workbench.session.input(""))
                .failsWithin(Duration.ofMinutes(1))
                .withThrowableThat()
                .withMessageContaining("no script is running");
    }

    @Test
    void aTargetThatOnlyStandsStillCanBeLookedAt() {
        counter.resumable = false;
        attach();
        expectRows("#variables", "n = 0");
        assertThat(List.of("Continue", "Step Over", "Step Out", "Run to Cursor"))
                .noneMatch(title -> get(() -> action(title).isEnabled()));
    }

    private void attach() {
        run(() -> workbench.debugger.attach(counter, folder, counter::begin));
        expectPauseAt(1);
    }
}
