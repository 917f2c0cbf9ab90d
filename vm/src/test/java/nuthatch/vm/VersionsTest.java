package nuthatch.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.vm.api.HostOptions;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What compiles in each version. How scripts then run is under {@code src/test/scripts/versions}. */
class VersionsTest {
    private static final String OLDER = "4.38";
    private static final String NEWER = "4.53";
    private static final String UNSTATED = "unstated";

    @TempDir
    Path root;

    private SourceChecker checker;

    @BeforeEach
    void makeProjects() throws IOException {
        for (String version : List.of(OLDER, NEWER)) {
            Path project = Files.createDirectory(root.resolve(version));
            Files.writeString(project.resolve(".sqconfig"), "quirrel_version = " + version);
        }
        Files.writeString(root.resolve("pure.nut"), "return { twice = @(x) x * 2 }");
        checker = new SourceChecker(root);
    }

    private Optional<Diagnostic> firstError(String code, String version) {
        return checker.check(new Source("main.nut", code), root.resolve(version).resolve("main.nut")).stream()
                .filter(Diagnostic::isError)
                .findFirst();
    }

    /** Each line has a script, in which a backslash ends a line, and after {@code =>} the other version's error. */
    private Stream<DynamicTest> acceptedOnlyBy(String accepting, String refusing, String cases) {
        return cases.lines()
                .map(line -> dynamicTest(line, () -> {
                    String[] parts = line.split(" => ", 2);
                    String code = parts[0].replace('\\', '\n');

                    assertThat(firstError(code, accepting)).isEmpty();
                    assertThat(firstError(code, UNSTATED)).isEmpty();
                    Diagnostic error = firstError(code, refusing).orElseThrow();
                    assertThat(error.message()).isEqualTo(parts[1]);
                    assertThat(error.help())
                            .contains(" needs Quirrel " + accepting + ", and .sqconfig states " + refusing);
                }));
    }

    @TestFactory
    Stream<DynamicTest> whatIsNewIsRefusedByTheOlder() {
        return acceptedOnlyBy(NEWER, OLDER, """
                return [0, ...vargv] => expected 'expression'
                return { ...this } => expected 'IDENTIFIER'
                return { vargv ...this } => expected '='
                let base = 1 => expected 'IDENTIFIER'
                return this.base => expected 'IDENTIFIER'
                return { base = 1 } => expected 'IDENTIFIER'
                return function base() {} => expected '('
                from "math" import abs as base\\return base(1) => expected 'identifier'
                return { constructor = 1 } => expected '('
                let constructor = 1\\return { constructor } => expected '('
                return function constructor() {} => expected '('
                @@"About"\\import "math" => end of statement expected (; or lf)
                """);
    }

    @TestFactory
    Stream<DynamicTest> whatIsGoneIsRefusedByTheNewer() {
        return acceptedOnlyBy(OLDER, NEWER, """
                class A { function f() { return base.f() } } => Unknown variable [base]
                class A { constructor [pure] () {} } => expected '='
                return static [1] => expected 'expression'
                #allow-auto-freeze => unsupported directive 'allow-auto-freeze'
                return { @@"About" } => table docstrings are not supported
                let a = 1\\#strict => directives must be at the top of the file, before imports
                import "math"\\#strict => directives must be at the top of the file, before imports
                function f() { #strict\\} => directives must be at the top of the file, before imports
                print(1)\\import "math" => import statements must be at the top of the file, after directives
                function f(f) {} => Parameter name 'f' conflicts with function name
                function f() { foreach (f in []) {} } => Foreach variable name 'f' conflicts with function name
                function f() { try {} catch (f) {} } => Catch variable name 'f' conflicts with function name
                let f = 1\\return { function f() { return f } } => \
                'f' can mean this function or the outer variable with the same name; rename one of them
                return { function print() { print(1) } } => \
                'print' can mean this function or the constant/enum/import with the same name; rename one of them
                async function [pure] f() {} => an async function cannot be pure: each call starts a new task
                const function twice(x) { return x * 2 }\\const FOUR = twice(2) => \
                Only calls to pure functions are allowed in constant expressions
                from "../pure.nut" import twice\\const FOUR = twice(2) => \
                Only calls to pure functions are allowed in constant expressions
                """);
    }

    /** Each line has a script, its error in 4.38 and its error in 4.53, with {@code -} for none. */
    @TestFactory
    Stream<DynamicTest> whereTheyConflictTheOlderHolds() {
        return """
                class A { ...this } => expected 'IDENTIFIER' => spread is not allowed in a class
                delete this.a => Usage of 'delete' operator is forbidden. Use 'o.rawdelete("key")' instead => \
                Usage of 'delete' operator is forbidden. Use 'o.$rawdelete("key")' instead
                let a = 1; import "math" => end of statement expected (; or lf) => \
                import statements must be at the top of the file, after directives
                function f(f) { return f } => variable name 'f' conflicts with function name => \
                Parameter name 'f' conflicts with function name
                let { a = 1 } = this; let b: string = a => \
                expression of type 'int' cannot be assigned to type 'string' => -
                local f = @(): int 1; let b: string = f() => \
                expression of type 'int' cannot be assigned to type 'string' => -
                """.lines().map(line -> dynamicTest(line, () -> {
            String[] parts = line.split(" => ", 3);

            assertThat(Stream.of(UNSTATED, OLDER, NEWER)
                            .map(version -> firstError(parts[0], version)
                                    .map(Diagnostic::message)
                                    .orElse("-")))
                    .containsExactly(parts[1], parts[1], parts[2]);
        }));
    }

    @Test
    void theHeadOfAFileHasItsDocstringThenDirectivesThenImports() {
        assertThat(firstError("@@\"About\";\n#strict\n#allow-delete-operator\nimport \"math\"; import \"io\"", NEWER))
                .isEmpty();
    }

    @Test
    void aConstantSpreadsOnlyItsOwnKind() {
        assertThat(firstError("const A = [...{}]", NEWER).map(Diagnostic::message))
                .contains("only an array can be spread into an array");
        assertThat(firstError("const A = { ...[] }", NEWER).map(Diagnostic::message))
                .contains("only a table can be spread into a constant table");
        assertThat(firstError("return { a = 1, ...this, a = 2 }", NEWER).map(Diagnostic::message))
                .contains("duplicate key 'a'");
    }

    @Test
    void aHostChoosesItsVersion() {
        for (LanguageVersion version : List.of(LanguageVersion.V4_38, LanguageVersion.V4_53)) {
            try (HostVm v = Quirrel.openHost(16, HostOptions.DEFAULT.withVersion(version))) {
                assertThat(v.compile("return [...vargv]", "host", false, null))
                        .isEqualTo(version == LanguageVersion.V4_53);
            }
        }
    }
}
