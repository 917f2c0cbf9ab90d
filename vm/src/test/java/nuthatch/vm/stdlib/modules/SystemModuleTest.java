package nuthatch.vm.stdlib.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.Transcript;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.stdlib.Sandbox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SystemModuleTest {
    private static final String IMPORTS = "from \"system\" import *\n";

    @TempDir
    Path folder;

    @Test
    void filesAreRenamedAndRemovedInTheWorkingFolder() throws IOException {
        Files.writeString(folder.resolve("new"), "kept");
        Files.writeString(folder.resolve("old"), "replaced");
        Files.writeString(folder.resolve("spare"), "");

        assertThat(Sandbox.run(folder, IMPORTS + """
                rename("new", "old")
                remove("spare")
                try remove("spare") catch (error) println(error)
                try rename("new", "newer") catch (error) println(error)
                """)).containsExactly("remove() failed", "rename() failed");
        assertThat(folder.toFile().list()).containsExactly("old");
        assertThat(folder.resolve("old")).hasContent("kept");
    }

    @Test
    void anEmptyNameIsNotTheWorkingFolder() {
        assertThat(Sandbox.run(folder, IMPORTS + "try remove(\"\") catch (error) println(error)"))
                .containsExactly("remove() failed");
        assertThat(folder).exists();
    }

    @Test
    void aVariableThatIsSetHoldsOnlyInItsOwnVm() {
        assertThat(Sandbox.run(folder, IMPORTS + """
                setenv("NUTHATCH_COLOUR", "blue")
                println(getenv("NUTHATCH_COLOUR"))
                try setenv("A=B", "") catch (error) println(error)
                """)).containsExactly("blue", "setenv() failed");
        assertThat(Sandbox.run(folder, IMPORTS + "println(getenv(\"NUTHATCH_COLOUR\"), getenv(\"PATH\"))"))
                .containsExactly("null " + System.getenv("PATH"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCommandGetsTheScriptsVariablesAndOutputsAndNoInput() {
        Transcript run = Transcript.of(IMPORTS + """
                setenv("NUTHATCH_COLOUR", "blue")
                println(system("cat; echo $NUTHATCH_COLOUR; echo oops >&2; exit 3"))
                """);

        assertThat(run.output()).isEqualTo("blue\n768\n");
        assertThat(run.errors()).isEqualTo("oops\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void allOfALongOutputArrivesFromTheWorkingFolder() throws IOException {
        List<String> lines = new ArrayList<>();
        for (int line = 0; line < 50_000; line++) {
            lines.add("line " + line);
        }
        Files.write(folder.resolve("long"), lines);

        assertThat(Sandbox.run(folder, IMPORTS + "system(\"cat long\")")).isEqualTo(lines);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void stoppingTheScriptEndsWhatItsCommandHasStarted() {
        Sandbox sandbox = new Sandbox();
        List<ProcessHandle> started = new ArrayList<>();
        DebugListener stopper = new DebugListener() {
            @Override
            public void onBusy() {
                String printed = sandbox.printed.toString();
                if (printed.endsWith("\n")) {
                    started.add(
                            ProcessHandle.of(Long.parseLong(printed.strip())).orElseThrow());
                    throw new Halt("stopped");
                }
            }

            @Override
            public void onInterrupt(Fiber fiber) {
                fiber.vm().ticker().interrupt();
            }
        };

        assertThatThrownBy(() -> sandbox.run(
                        Sandbox.world(folder, ""),
                        IMPORTS + "system(\"sleep 60 & echo $!; wait; touch after\")",
                        vm -> {
                            vm.debugging().attach(stopper);
                            vm.ticker().interrupt();
                        }))
                .isInstanceOf(Halt.class);

        // An orphan that nobody reaps still counts as alive, but it has no command any more.
        assertTimeoutPreemptively(Duration.ofSeconds(30), () -> {
            while (started.get(0).info().command().isPresent()) {
                Thread.onSpinWait();
            }
        });
        assertThat(folder).isEmptyDirectory();
    }
}
