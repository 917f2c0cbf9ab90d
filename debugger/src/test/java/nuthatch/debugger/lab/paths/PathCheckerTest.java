package nuthatch.debugger.lab.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.picture.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathCheckerTest {
    private static final Path FOLDER = Path.of("src/test/resources/nuthatch/debugger/lab/paths");

    private static final String LOOK_UP = """
        bool has(HSQUIRRELVM vm) {
          sq_pushroottable(vm);
          sq_pushstring(vm, "é😀", -1);
          bool found = SQ_SUCCEEDED(sq_get(vm, -2));
          // No code.
          /* 😀 */ sq_pop(vm, 2);
          return found;
        }
        """;

    static List<Path> cases() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void findsWhatIsMarkedAndNothingElse(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        List<String> marked = IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).contains("// expect: "))
                .mapToObj(line -> (line + 1) + " " + lines.get(line).replaceFirst(".*// expect: ", ""))
                .toList();

        assertThat(findings(Files.readString(file))).isEqualTo(marked);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r"})
    void lineEndingsAndAByteOrderMarkChangeNothing(String ending) throws IOException {
        String source = Files.readString(FOLDER.resolve("preprocessor.cpp"));

        assertThat(findings("\uFEFF" + source.replace("\n", ending)))
                .isNotEmpty()
                .isEqualTo(findings(source));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u00A0", "\u202F", "\u200B"})
    void anInvisibleCharacterSeparatesWordsAsASpaceDoes(String space) throws IOException {
        assertThat(findings(LOOK_UP.replace(" ", space))).isNotEmpty().isEqualTo(findings(LOOK_UP));
    }

    @Test
    void aFindingHasItsPlaceAndThePathToIt() throws IOException {
        PathFinding finding = PathChecker.check(LOOK_UP).findings().get(0);

        assertThat(finding.place()).isEqualTo(new HostPosition(6, 11));
        assertThat(LOOK_UP.substring(finding.start(), finding.end())).isEqualTo("sq_pop(vm, 2)");
        assertThat(finding.path())
                .extracting(step -> step.place().line(), step -> step.news().get(0), PathCheckerTest::cards)
                .containsExactly(
                        tuple(1, "`has` begins.", ""),
                        tuple(2, "`sq_pushroottable` pushes the root table.", "table"),
                        tuple(3, "`sq_pushstring` pushes the string `\"é😀\"`.", "table string"),
                        tuple(4, "`sq_get` fails. It pops the string `\"é😀\"`.", "table"),
                        tuple(6, "`sq_pop` pops 2 slots.", "unknown"),
                        tuple(
                                6,
                                "When `sq_get(vm, -2)` fails, this pops a slot that `has` has not pushed.",
                                "unknown"));
    }

    @Test
    void eachLineHasItsDepthsAndItsCards() throws IOException {
        PathReport report = PathChecker.check(LOOK_UP);

        assertThat(IntStream.rangeClosed(1, 9).mapToObj(report::depthAt))
                .containsExactly("0", "+1", "+2", "+1 +2", "", "-1 0", "-1 0", "", "");
        assertThat(report.picturesAt(5)).extracting(PathCheckerTest::cards).containsExactly("table", "table unknown");
        assertThat(report.picturesAt(9)).isEmpty();
    }

    @Test
    void aDepthIsOpenInALoopAndUnknownAfterUnknownCode() throws IOException {
        PathReport report = PathChecker.check("""
            void f(HSQUIRRELVM vm, int n) {
              const SQInteger top = sq_gettop(vm);
              for (int i = 0; i < n; i++)
                sq_pushnull(vm);
              engine::send(vm, n);
              sq_settop(vm, top);
            }
            """);

        assertThat(IntStream.rangeClosed(4, 6).mapToObj(report::depthAt)).containsExactly("+1…", "?", "0");
        assertThat(report.functions().get(0).unknownCalls()).containsExactly("send");
    }

    @Test
    void aMistakeIsFoundAmongMorePathsThanCanBeListed() throws IOException {
        String options = repeat(
                200, n -> "if (o.has%d && o.on) { sq_pushnull(vm); sq_pushnull(vm); sq_rawset(vm, -3); }".formatted(n));

        assertThat(findings("void f(HSQUIRRELVM vm, O o) { sq_newtable(vm);\n" + options
                        + "\nif (o.bad) return;\nsq_poptop(vm); }"))
                .containsExactly("3 leak");
    }

    @Test
    void whatCostsTooMuchIsNotFollowed() throws IOException {
        String forks = repeat(60, n -> ", a%d ? 1 : 2".formatted(n));
        String nested = "(".repeat(5000) + "1" + ")".repeat(5000);
        String loops =
                repeat(40, n -> "for (int i = 0; i < n%d; i++) { sq_pushnull(vm);".formatted(n)) + "}".repeat(40);

        for (String body : List.of("use(0" + forks + ");", "use(" + nested + ");", loops)) {
            PathReport report = PathChecker.check("void f(HSQUIRRELVM vm) { sq_pushnull(vm); " + body + " }");

            assertThat(report.findings()).extracting(PathFinding::id).containsExactly("not-followed");
            assertThat(report.functions()).extracting(CheckedFunction::followed).containsExactly(false);
        }
    }

    @Test
    void macrosAndHelpersThatDoubleAtEachLevelDoNotDoubleTheWork() throws IOException {
        String macros = "#define M0 1\n" + repeat(60, n -> "#define M%d M%d + M%d\n".formatted(n + 1, n, n));
        String helpers = "void h0(HSQUIRRELVM vm) { sq_pushnull(vm); sq_poptop(vm); }"
                + repeat(60, n -> "void h%d(HSQUIRRELVM vm) { h%d(vm); h%d(vm); }".formatted(n + 1, n, n));
        String leak = "void f(HSQUIRRELVM vm) { sq_pushnull(vm); h60(vm); if (x) return; sq_poptop(vm); }";

        assertThat(findings(helpers + leak)).containsExactly("1 leak");
        assertThatThrownBy(() -> PathChecker.check(macros + leak + "int x = M60;"))
                .hasMessage("its macros expand to too much code");
    }

    @Test
    void aTextPastTheLimitIsRefused() {
        assertThatThrownBy(() -> PathChecker.check(" ".repeat((4 << 20) + 1))).hasMessageContaining("limit of 4 MB");
    }

    @Test
    void damagedCodeStillGetsAReportWithinItsText() throws IOException {
        Random random = new Random(1);
        for (Path file : cases()) {
            String source = Files.readString(file);
            for (int round = 0; round < Integer.getInteger("damages", 8); round++) {
                int start = random.nextInt(source.length() - 1500);
                int cut = start + random.nextInt(1400);
                String damaged =
                        source.substring(start, cut) + source.substring(cut + random.nextInt(20), start + 1500);
                PathReport report = PathChecker.check(damaged);

                assertThat(report.findings())
                        .allMatch(finding -> finding.start() < finding.end() && finding.end() <= damaged.length());
                assertThat(IntStream.range(1, 60).mapToObj(report::picturesAt)).doesNotContainNull();
            }
        }
    }

    private static List<String> findings(String source) throws IOException {
        return PathChecker.check(source).findings().stream()
                .map(finding -> finding.place().line() + " " + finding.id())
                .toList();
    }

    private static String cards(Picture picture) {
        return picture.stacks().get(0).frames().get(0).cards().stream()
                .map(card -> card.value().type())
                .collect(Collectors.joining(" "));
    }

    private static String repeat(int times, IntFunction<String> piece) {
        return IntStream.range(0, times).mapToObj(piece).collect(Collectors.joining());
    }
}
