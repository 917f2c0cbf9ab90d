package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.ReverseStep;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Whose preludes run, with the system's own owners. */
class PreludesTest extends SessionFixture {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private static Path giveAway(Path file) throws IOException {
        assumeTrue(ROOT, "only root can give a file away");
        return Files.setOwner(
                file, file.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
    }

    @Test
    void theConsoleNamesEachPreludeOnce() {
        Path config = write(".sqconfig", "executeFile = setup.nut\nexecute = println(2)");
        write("setup.nut", "println(1)");
        debug("println(3)\nprintln(4) // @start");
        await(session.back(ReverseStep.CONTINUE));
        expectStop();
        resumeToExit(0);
        assertThat(output)
                .hasToString("Prelude from " + config + ":1: setup.nut\n1\nPrelude from " + config
                        + ":2: println(2)\n2\n3\n4\n");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs a file of root's")
    void aPreludeInAStrangersFileStopsTheRun() throws IOException {
        Path foreign = ROOT ? giveAway(write("setup.nut", "println(1)")) : Path.of("/etc/passwd");
        Path config = write(".sqconfig", "executeFile = " + foreign);
        script("println(2)");
        start();
        expectExit(1);
        assertThat(output.toString())
                .startsWith("The script has not started. " + foreign + " belongs to ")
                .endsWith(config + ":1, which would run it first.\n");
    }

    @Test
    void aStrangersConfigServesOnlyThatStrangersSavedScripts() throws IOException {
        Path config = giveAway(write(".sqconfig", "execute = println(\"prelude\")"));
        script = write("a/b/c/main.nut", "return 7");
        start();
        expectExit(1);
        assertThat(output.toString()).startsWith("The script has not started. " + config + " belongs to nobody");

        giveAway(script);
        session.start(Launch.of(script).withUntitled(true), Mode.DEBUG);
        expectExit(1);
        assertThat(output.toString()).doesNotContain("prelude\n");

        start();
        expectExit(7);
        assertThat(output.toString()).endsWith("prelude\n");
    }

    @Test
    void theReplDoesWithoutAStrangersConfig() throws IOException {
        Path config = write(".sqconfig", "base_path = stubs");
        write("stubs/game", "return 1");
        await(session.resetRepl(folder));
        assertThat(evaluate("require_optional(\"game\")")).isEqualTo("1");

        giveAway(config);
        await(session.resetRepl(folder));
        assertThat(evaluate("require_optional(\"game\")")).isEqualTo("null");
        assertThat(output.toString()).contains(config + " belongs to nobody");
    }
}
