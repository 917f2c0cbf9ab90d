package nuthatch.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramTest {
    @TempDir
    Path folder;

    @Test
    void theStatusIsTheIntegerReturnedOrOneOnFailure() {
        assertThat(Transcript.of("return 7").status()).isEqualTo(7);
        assertThat(Transcript.of("return \"7\"").status()).isZero();
        assertThat(Transcript.of("throw 7").status()).isEqualTo(1);
        assertThat(Transcript.of("let = 7").status()).isEqualTo(1);
        assertThat(Transcript.of("(async function() { throw 7 })()").status()).isEqualTo(1);
    }

    @Test
    void aCommentThatSwallowsAFileOfLoneReturnsIsNamed() {
        assertThat(Transcript.of("// greeting\rprintln(1)\r").errors()).contains("the lines end in CR alone");
        assertThat(Transcript.of("println(1) // greeting\r")).isEqualTo(new Transcript("1\n", "", 0));
    }

    @Test
    void aProjectGivesMountsStubsAndPreludes() throws IOException {
        write(".sqconfig", """
                mount = %shared=libraries/shared
                base_path = stubs
                executeFile = stubs/setup.nut
                execute = ::order.append("execute")
                some_other_tools_key = 1
                """);
        write("stubs/setup.nut", "::order <- [\"file\"]\nglobal const WIDTH = 640");
        write("stubs/game.time", "return { now = @() 12 }");
        write("libraries/shared/names.nut", "return { hero = \"Ada\" }");
        Path script = write("ui/main.nut", """
                from "%shared/names.nut" import hero
                from "game.time" import now
                println(hero, now(), WIDTH, ",".join(::order))
                """);

        assertThat(Transcript.of(script)).isEqualTo(new Transcript("Ada 12 640 file,execute\n", "", 0));
    }

    @Test
    void aPreludeThatFailsIsTracedToItsLine() throws IOException {
        Path script = write("main.nut", "println(1)");
        for (String line : new String[] {"executeFile = gone.nut", "execute = throw 1", "execute = )"}) {
            Path config = write(".sqconfig", "execute = null\n" + line);

            Transcript run = Transcript.of(script);

            assertThat(run.errors()).contains("has not started", config.getFileName() + ":2 runs first");
            assertThat(run.status()).isEqualTo(1);
        }
    }

    @Test
    void aFailedImportNamesEachScriptOnTheWay() throws IOException {
        write("middle.nut", "from \"end.nut\" import absent");
        write("end.nut", "return {}");

        Transcript run = Transcript.of(write("main.nut", "import \"middle.nut\""));

        assertThat(run.errors())
                .isEqualTo("Error [Failed to compile file main.nut (main.nut): Import error at main.nut:1:7: Failed to"
                        + " compile file middle.nut (middle.nut): middle.nut:1:22 no field 'absent' in module"
                        + " 'end.nut' exports]\n");
    }

    @Test
    void nestedGeneratorsAndThreadsEndAsScriptErrors() {
        Transcript run = Transcript.of("""
                function nest() { yield resume nest() }
                try { resume nest() } catch (e) { println(e) }
                let threads = {}
                threads.spawn <- function() { newthread(threads.spawn).call() }
                require("debug").seterrorhandler(@(_) null)
                try { threads.spawn() } catch (e) { println(e) }
                """);

        assertThat(run.output()).isEqualTo("stack overflow, cannot resize stack\nNative stack overflow\n");
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
