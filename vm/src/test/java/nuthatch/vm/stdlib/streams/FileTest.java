package nuthatch.vm.stdlib.streams;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.stdlib.Sandbox;
import nuthatch.vm.stdlib.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileTest {
    private static final String HELPERS = """
            from "io" import file, stdin
            function attempt(action) { try { return action() } catch (error) { return error } }
            """;

    @TempDir
    Path folder;

    private List<String> run(String code) {
        return Sandbox.run(folder, HELPERS + code);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            r,   0 ab io error 2,              abcd
            rb+, 0 ab 1 3,                     abXd
            w,   0 no data left to read 1 1,   X
            w+t, 0 no data left to read 1 1,   X
            a,   4 no data left to read 1 5,   abcdX
            a+,  0 ab 1 5,                     abcdX
            """)
    void eachModeReadsAndWritesAsInC(String mode, String printed, String contents) throws IOException {
        Path data = Files.writeString(folder.resolve("data"), "abcd");

        List<String> lines = run("let f = file(\"data\", \"" + mode + "\")\n" + """
                println(f.tell(), attempt(@() f.readblob(2).as_string()), attempt(@() f.writestring("X")), f.tell())
                """);

        assertThat(lines).containsExactly(printed);
        assertThat(data).hasContent(contents);
    }

    @Test
    void aWriteIsThereAtOnceForAReaderThatHadComeToTheEnd() {
        assertThat(run("""
                let writer = file("log", "w")
                let reader = file("log", "r")
                println(reader.eos(), attempt(@() reader.readn('b')))
                writer.writen(7, 'b')
                println(reader.eos(), reader.readn('b'), reader.eos())
                """)).containsExactly("1 io error", "null 7 1");
    }

    @Test
    void readsCrossTheBufferAndSeeksDropIt() {
        assertThat(run("""
                let f = file("numbers", "w+")
                f.writen(0, 'b')
                for (local number = 0; number < 3000; number++)
                  f.writen(number, 'i')
                f.seek(1)
                local sum = 0
                while (!f.eos())
                  sum += f.readn('i')
                f.seek(-8, 'e')
                println(sum, f.readn('i'), f.seek(-8, 'c'), f.readn('i'), f.seek(0), f.readblob(1 << 40).len())
                """)).containsExactly("4498500 2998 0 2997 0 12001");
    }

    @Test
    void whatCannotBeOpenedOrIsClosedIsAnError() {
        assertThat(run("""
                foreach (name in ["missing/data", "", ".", "\\xff"])
                  println(attempt(@() file(name, "w")))
                println(attempt(@() file("data", "rw")))
                let f = file("data", "w")
                f.close()
                f.close()
                println(attempt(@() f.tell()))
                """))
                .containsExactly(
                        "cannot open file",
                        "cannot open file",
                        "cannot open file",
                        "cannot open file",
                        "invalid file mode",
                        "the stream is invalid");
    }

    @Test
    void aFileClosedInTheMiddleOfAnObjectStaysClosed() {
        assertThat(run("""
                let f = file("data", "w+")
                class Closer {
                  function __getstate() { return 1 }
                  function __setstate(_) { f.close() }
                }
                f.writeobject([Closer(), 2], { Closer })
                f.seek(0)
                println(attempt(@() f.readobject({ Closer })))
                """)).containsExactly("Unexpected end of data during deserialization");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void filesAreClosedWhenTheyDieAndWhenTheVmCloses() {
        StringBuilder counts = new StringBuilder();
        World world = Sandbox.world(folder, "");
        new Sandbox()
                .run(
                        world,
                        HELPERS + """
                ::kept <- file("kept", "w")
                let open = @() file("dropped", "w").tell()
                open()
                print("count")
                require("debug").collectgarbage()
                print("count")
                """,
                        vm -> vm.setOutput(new Output() {
                            @Override
                            public void print(String bytes) {
                                counts.append(openFiles());
                            }

                            @Override
                            public void error(String bytes) {
                                counts.append(bytes);
                            }
                        }));

        assertThat(counts.append(openFiles())).hasToString("210");
    }

    private long openFiles() {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            return descriptors.filter(this::isInFolder).count();
        } catch (IOException failure) {
            throw new AssertionError(failure);
        }
    }

    private boolean isInFolder(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).startsWith(folder.toRealPath());
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }

    @Test
    void theInputReadsLikeAFileUnderEitherName() {
        String code = HELPERS + """
                println(stdin.readn('b'), stdin.eos(), file("/dev/stdin", "r").readblob(2).as_string(), stdin.len())
                println(stdin.readblob(99).as_string(), stdin.eos(), stdin.seek(9), stdin.seek(0), stdin.readn('b'))
                file("/dev/stdout", "w").writestring(attempt(@() stdin.writen(1, 'b')))
                """;

        assertThat(new Sandbox().run(Sandbox.world(folder, "abcde"), code, vm -> {}))
                .containsExactly("97 null bc 5", "de 1 -1 0 97", "io error");
    }

    @Test
    void theInputIsNotWaitedForBeyondWhatIsAsked() {
        InputStream oneLine = new InputStream() {
            private boolean typed;

            @Override
            public int read() {
                throw new AssertionError("it reads in chunks");
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                assertThat(typed).as("a wait for a second line").isFalse();
                typed = true;
                buffer[offset] = 'y';
                return 1;
            }
        };

        assertThat(new Sandbox()
                        .run(World.real(folder, oneLine), HELPERS + "println(stdin.eos(), stdin.readn('b'))", vm -> {}))
                .containsExactly("null 121");
    }
}
