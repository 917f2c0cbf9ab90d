package nuthatch.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceCheckerTest {
    @Test
    void reportsEveryErrorInOrder() {
        assertThat(check("""
                        let fixed = 1
                        fixed = 2
                        println(nowhere)
                        local sum = 1 +* 2
                        break
                        """)).extracting(error -> error.span().line()).containsExactly(2, 3, 4, 5);
    }

    @Test
    void suggestsTheNameThatWasMeant() {
        assertThat(check("let balance = 1\nprintln(balnace)\nprintn(1)"))
                .extracting(Diagnostic::help)
                .containsExactly("did you mean `balance`?", "did you mean `print`?");
    }

    @Test
    void namesAreNotUnknownAfterAWildcardImportOfAScript() {
        assertThat(check("from \"%ui/all.nut\" import *\nconst WIDE = hdpx(10) + MARGIN\nprintln(anything)"))
                .isEmpty();
    }

    @Test
    void theNamesOfAStandardModuleAreKnown() {
        assertThat(messages("from \"math\" import *\nprintln(sqrt(2), sqroot)"))
                .containsExactly("Unknown variable [sqroot]");
        assertThat(messages("from \"math\" import sqroot\nprintln(sqroot)"))
                .containsExactly("no field 'sqroot' in module 'math' exports");
    }

    @Test
    void importedValuesAreUnknownConstants() {
        assertThat(check("""
                        from "lib.nut" import LIMIT, Colour, scale
                        const function [pure] share(n) { return n / LIMIT }
                        const SHARE = share(10) + scale(Colour.red)
                        let size: int = SHARE
                        """)).isEmpty();
    }

    @Test
    void aProjectsGlobalConstantsAreNotUnknown(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("teams.nut"), "global enum Team { red }");
        Source source = new Source("test.nut", "println(Team.red, Other)");

        assertThat(new SourceChecker(folder).check(source, folder.resolve("test.nut")))
                .extracting(Diagnostic::message)
                .containsExactly("Unknown variable [Other]");
    }

    @Test
    void warnsOfImportsThatAModuleIsSeenNotToExport(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("closed.nut"), "return { heal = 1 }");
        Files.writeString(folder.resolve("open.nut"), "return require(\"game.net\").__merge({})");
        Files.writeString(folder.resolve("silent.nut"), "function hurt() {}");
        Files.writeString(folder.resolve("adds.nut"), "require(\"closed.nut\").added <- 2");
        Source source = new Source("test.nut", """
                from "closed.nut" import heal, heel, added
                from "open.nut" import any
                from "silent.nut" import hurt
                from "game.audio" import play
                """);

        assertThat(new SourceChecker(folder).check(source, folder.resolve("test.nut")))
                .noneMatch(Diagnostic::isError)
                .extracting(Diagnostic::message)
                .containsExactly(
                        "The module \"closed.nut\" does not export 'heel'.",
                        "The module \"silent.nut\" returns no table or class, so it exports no names.");
    }

    @Test
    void warnsOfCodeAfterANul() {
        assertThat(check("print(1)\nprint(2)\0\nprint(3)"))
                .extracting(Diagnostic::message, found -> found.span().line())
                .containsExactly(tuple("a NUL byte ends the script here, so the rest of the file is ignored", 2));
        assertThat(check("print(1)\n\0\0\n")).isEmpty();
    }

    @Test
    void constantsAreEvaluated() {
        assertThat(messages("const ZERO = 2 - 2\nconst BAD = 1 / ZERO")).containsExactly("integer division by zero");
    }

    @Test
    void constantsThatNeverEndAreUnknown() {
        assertThat(check("const function [pure] spin() { while (true) {} }\nconst A = spin()\nconst B = spin()"))
                .isEmpty();
    }

    @Test
    void constantsCannotReachOutside(@TempDir Path folder) throws IOException {
        Path written = folder.resolve("written");
        Path module = Files.writeString(folder.resolve("module.nut"), "throw \"ran\"");

        List<Diagnostic> found = check("""
                from "io" import file
                const function [pure] write() { file(@"%s", "wb").close(); return 1 }
                const function [pure] load() { return require(@"%s") }
                const A = write()
                const B = load()
                """.formatted(written, module));

        assertThat(found).isEmpty();
        assertThat(written).doesNotExist();
    }

    @Test
    void quirrelsLimitsAreErrorsWithALine() {
        String locals =
                IntStream.range(0, 254).mapToObj(n -> "local v" + n + "\n").collect(Collectors.joining());
        String parameters = IntStream.range(0, 255).mapToObj(n -> "p" + n).collect(Collectors.joining(","));

        assertThat(check(locals.substring(locals.indexOf('\n')))).isEmpty();
        assertThat(check("println(" + "0,".repeat(251) + ")")).isEmpty();
        for (String code :
                List.of(locals, "\nfunction f(" + parameters + ") {}", "\nprintln(" + "0,".repeat(252) + ")")) {
            assertThat(check(code)).singleElement().satisfies(error -> {
                assertThat(error.message()).startsWith("too many function stack slots");
                assertThat(error.span().line()).isGreaterThan(1);
            });
        }
    }

    @Test
    void damagedScriptsGiveDiagnosticsAndNothingElse() throws IOException {
        Random random = new Random(1);
        int faulty = 0;
        for (Path script : ScriptsTest.scripts()) {
            String code = ByteStrings.fromBytes(Files.readAllBytes(script));
            for (int round = 0; round < 5; round++) {
                int from = random.nextInt(code.length());
                int to = Math.min(code.length(), from + random.nextInt(20));
                int at = random.nextInt(code.length());
                String moved = code.substring(at, Math.min(code.length(), at + random.nextInt(10)));
                faulty += check(code.substring(0, from) + moved + code.substring(to))
                                .isEmpty()
                        ? 0
                        : 1;
            }
        }
        assertThat(faulty).isGreaterThan(ScriptsTest.scripts().size());
    }

    private static List<String> messages(String code) {
        return check(code).stream().map(Diagnostic::message).toList();
    }

    private static List<Diagnostic> check(String code) {
        return new SourceChecker(Path.of("")).check(new Source("test.nut", code), null);
    }
}
