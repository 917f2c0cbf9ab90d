package nuthatch.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.VersionDifference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run and a check agree on what each version's library has. */
class LibraryVersionsTest {
    private static final String UNSTATED = "";

    @TempDir
    Path root;

    private Path project(String version, String code) throws IOException {
        Files.writeString(
                root.resolve(".sqconfig"),
                "base_path = stubs\n" + (version.equals(UNSTATED) ? "" : "quirrel_version = " + version));
        return Files.writeString(root.resolve("main.nut"), code);
    }

    private Transcript run(String version, String code) throws IOException {
        return Transcript.of(project(version, code));
    }

    /** The advice that comes with each finding. */
    private List<String> check(String version, String code) throws IOException {
        Path script = project(version, code);
        return new SourceChecker(root)
                .analyze(new Source("main.nut", code), script).stream()
                        .map(found -> Objects.requireNonNullElse(found.help(), found.message()))
                        .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            4.53 | 4.38 | from "deep" import copy; print(copy(1))
            4.53 | 4.38 | print(require("deep").copy(1))
            4.53 | 4.38 | from "debug" import get_const_eval_pos; print(get_const_eval_pos())
            4.53 | 4.38 | let { get_const_eval_pos } = require("debug"); print(get_const_eval_pos())
            4.53 | 4.38 | print(require("debug").get_const_eval_pos())
            4.53 | 4.38 | let list = [2, 1]; print(list.sortby(@(n) n))
            4.53 | 4.38 | function f() {}; print(f.getarity())
            4.53 | 4.38 | const NAME = " a ".strip(); print(NAME)
            4.38 | 4.53 | from "modules" import reset_static_memos; reset_static_memos()
            4.38 | 4.53 | from "datetime" import clock; const BUILT = clock(); print(BUILT)
            """)
    void onlyTheOtherVersionRefuses(String accepting, String refusing, String code) throws IOException {
        String hint = " needs Quirrel " + accepting + ", and .sqconfig states " + refusing;

        for (String version : List.of(accepting, UNSTATED)) {
            assertThat(run(version, code).errors()).isEmpty();
            assertThat(check(version, code)).isEmpty();
        }
        assertThat(run(refusing, code).errors()).contains(hint);
        assertThat(check(refusing, code)).anyMatch(advice -> advice.contains(hint));
    }

    @Test
    void aStubHidesTheNewerModuleUnlessThatVersionIsStated() throws IOException {
        Files.writeString(Files.createDirectory(root.resolve("stubs")).resolve("deep"), "return { depth = 7 }");
        String code = "from \"deep\" import depth\nprint(depth)";

        for (String version : List.of("4.38", UNSTATED)) {
            assertThat(run(version, code).output()).isEqualTo("7");
            assertThat(check(version, code)).isEmpty();
        }
        assertThat(run("4.53", code).errors()).contains("no field 'depth' in module 'deep' exports");
        assertThat(check("4.53", code)).isNotEmpty();
    }

    @Test
    void everyListedNameIsInTheLibrary() throws IOException {
        List<String> listed = Stream.of(VersionDifference.values())
                .flatMap(difference -> difference.libraryNames().stream())
                .filter(name -> !name.startsWith("sq_"))
                .toList();

        Transcript names = run(UNSTATED, """
                let classes = require("types").filter(@(value) type(value) == "class")
                let owners = classes.topairs().map(@(pair) [pair[0].tolower(), pair[1]])
                owners.extend(require("quirrel.native_modules").map(@(name) [name, require(name)]))
                foreach ([owner, members] in owners) {
                  println(owner)
                  foreach (name, _ in members)
                    println($"{owner}.{name}")
                }
                foreach (name, _ in getroottable())
                  println(name)
                """);

        assertThat(names.output().lines()).containsAll(listed);
    }
}
