package nuthatch.ide.lab.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.debugger.lab.HostProgram;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles what the lessons show against the Quirrel in the folder that {@code quirrel.home} names, and runs it. */
class RealLibraryLessonsTest {
    /** The two things that docs/host-programs.md says the Lab assumes. A program must include all else for itself. */
    private static final String ASSUMED = """
            #include <squirrel.h>
            #include <stdarg.h>
            #include <stdio.h>
            #define SQ_DOC(text) text
            static void lab_print(HSQUIRRELVM, const char *format, ...) {
              va_list arguments;
              va_start(arguments, format);
              vprintf(format, arguments);
              va_end(arguments);
            }
            static HSQUIRRELVM lab_open(SQInteger size) {
              HSQUIRRELVM v = sq_open(size);
              sq_setprintfunc(v, lab_print, lab_print);
              return v;
            }
            #define sq_open lab_open
            """;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsQuirrel() {
        assumeTrue(System.getProperty("quirrel.home") != null, "quirrel.home names no installed Quirrel");
    }

    static Stream<Named<String>> programs() {
        return Lessons.load().stream()
                .flatMap(lesson -> Stream.of(
                        Named.of(lesson.id(), lesson.program()),
                        Named.of(lesson.id() + ", solved", lesson.exercise().solution())));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void printsWhatItPrintsInTheLab(String program) throws Exception {
        Path home = Path.of(System.getProperty("quirrel.home")).toAbsolutePath();
        Files.writeString(folder.resolve("host.cpp"), ASSUMED + "#line 1\n" + program);
        String defines = System.getProperty("quirrel.flags", "-D_SQ64 -DSQ_VAR_TRACE_ENABLED=0 -DNDEBUG");
        List<String> compile = new ArrayList<>(List.of(("g++ -std=c++17 -ohost host.cpp " + defines).split(" +")));
        compile.addAll(List.of("-isystem" + home.resolve("include"), "-L" + home.resolve("lib")));
        compile.addAll(
                List.of("-Wl,--start-group", "-lsqstdlib", "-lsquirrel", "-lquirrel-compiler", "-Wl,--end-group"));
        outputOf(compile);

        assertThat(HostProgram.of(program).run().output())
                .isEqualTo(outputOf(List.of(folder.resolve("host").toString())));
    }

    private String outputOf(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
