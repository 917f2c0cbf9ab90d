package nuthatch.vm.project;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.vm.project.Config.Problem;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigTest {
    @TempDir
    Path root;

    private Config read(String text) throws IOException {
        Files.writeString(root.resolve(".sqconfig"), text);
        return Config.nearest(root);
    }

    @Test
    void theNearestAloneHolds() throws IOException {
        read("base_path = outer");
        Path inner = Files.createDirectories(root.resolve("game"));
        Files.writeString(inner.resolve(".sqconfig"), "base_path = inner");

        assertThat(Config.nearest(inner.resolve("ui/unsaved.nut")).basePaths()).containsExactly(inner.resolve("inner"));
        assertThat(Config.nearest(inner.resolve("../main.nut")).basePaths()).containsExactly(root.resolve("outer"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r\r\n", "\r"})
    void readsEveryKindOfLine(String lineEnd) throws IOException {
        Config config = read("\uFEFF" + """
                ; a comment
                mount = %std=old
                mount = std = lib\\std/ ; the last holds
                mount=%here=./
                base_path\t=\tstubs/

                execute = a(); print("хлеб")
                executeFile = one.nut
                execute = b() \\ ; goes on
                  + 1
                execute_file = two
                unknown key = yes
                unknown = a=b
                """.replace("\n", lineEnd));

        assertThat(config.problems()).isEmpty();
        assertThat(config.mounts()).containsExactly(entry("std", root.resolve("lib/std")), entry("here", root));
        assertThat(config.basePaths()).containsExactly(root.resolve("stubs"));
        assertThat(config.preludes())
                .containsExactly(
                        new Prelude.Code(new Source("(execute #1)", ByteStrings.fromText("a(); print(\"хлеб\")"))),
                        new Prelude.File(root.resolve("one.nut")),
                        new Prelude.Code(new Source("(execute #3)", "b()   + 1")),
                        new Prelude.File(root.resolve("two")));
        assertThat(config.values("unknown")).containsExactly("yes", "a=b");
    }

    @Test
    void aVersionMayBeStated() throws IOException {
        assertThat(read("").version()).isEqualTo(LanguageVersion.UNSTATED);
        assertThat(read("quirrel_version = 4.38").version()).isEqualTo(LanguageVersion.V4_38);
        assertThat(read("quirrel_version = \"4.53\" ; the newer").version()).isEqualTo(LanguageVersion.V4_53);
    }

    @Test
    void anUnknownOrSecondVersionIsReportedAtItsLine() throws IOException {
        Config config = read("quirrel_version = 4.5\nquirrel_version = 4.53\nquirrel_version = 4.38");

        Path file = root.resolve(".sqconfig");
        assertThat(config.problems())
                .containsExactly(
                        new Problem(file, 1, "`quirrel_version` takes `4.38` or `4.53`, not `4.5`"),
                        new Problem(file, 3, "`quirrel_version` is 4.53 already, and that holds"));
        assertThat(config.version()).isEqualTo(LanguageVersion.V4_53);
    }

    @Test
    void aBadLineIsReportedAndTheRestHold() throws IOException {
        Config config = read("words\nkey =\nmount = nowhere\nbase_path = a\0b\nbase_path = good\nkey = c\\\nd");
        assertThat(config.problems()).extracting(Problem::line).containsExactlyInAnyOrder(1, 2, 3, 4, 6);
        assertThat(config.problems().get(1)).hasToString(root.resolve(".sqconfig") + ":2: `key` has no value");
        assertThat(config.basePaths()).containsExactly(root.resolve("good"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
        base_path =\u00A0stubs → no-break space
        BASE_PATH = stubs → small letter
        base_path = "stubs → not closed
        """)
    void aLineThatWouldBeMisreadIsNamed(String line, String cause) throws IOException {
        Config config = read(line);

        assertThat(config.problems()).singleElement().asString().contains(":1: ", cause);
        assertThat(config.basePaths()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%std=\"my ;lib\"",
                "\"%std=my ;lib\"",
                "\"std\" = \"my ;lib\\\"",
                "%std = 'my ;lib'",
                "%std=\"my ;lib\"/."
            })
    void aMountMayBeQuoted(String mount) throws IOException {
        Config config = read("mount = " + mount + " ; a \"comment");
        assertThat(config.problems()).isEmpty();
        assertThat(config.mounts()).containsExactly(entry("std", root.resolve("my ;lib")));
    }

    @Test
    void soMayAnyOtherPathButCodeKeepsItsQuotes() throws IOException {
        Files.writeString(root.resolve("my ;part"), "base_path = \"my stubs\"\nbase_path = ada's ; isn't quoted");
        Config config = read("include \"my ;part\"\nexecuteFile = 'set up.nut'\nexecute = \"a\".len()");
        assertThat(config.problems()).isEmpty();
        assertThat(config.basePaths()).containsExactly(root.resolve("my stubs"), root.resolve("ada's"));
        assertThat(config.preludes())
                .containsExactly(
                        new Prelude.File(root.resolve("set up.nut")),
                        new Prelude.Code(new Source("(execute #2)", "\"a\".len()")));
    }

    @Test
    void includesNestButPathsCountFromTheConfig() throws IOException {
        Path shared = Files.createDirectories(root.resolve("shared"));
        Files.writeString(shared.resolve("first.inc"), "include second.inc");
        Files.writeString(shared.resolve("second.inc"), "base_path = stubs\ninclude first.inc");

        Config config = read("include shared/first.inc\ninclude absent.inc");
        assertThat(config.basePaths()).containsExactly(root.resolve("stubs"));
        assertThat(config.problems())
                .extracting(Problem::message)
                .containsExactly(
                        shared.resolve("first.inc") + " includes itself",
                        "cannot read " + root.resolve("absent.inc") + ": there is no such file or folder");
    }

    @Test
    void includesAreLimited() throws IOException {
        Files.writeString(root.resolve("part"), "key = value");
        Config config = read("include part\n".repeat(65));
        assertThat(config.values("key")).hasSize(64);
        assertThat(config.problems()).extracting(Problem::line).containsExactly(65);
    }

    @Test
    void utf16IsNamed() throws IOException {
        Files.writeString(root.resolve(".sqconfig"), "base_path = stubs", UTF_16LE);
        assertThat(Config.nearest(root).problems()).singleElement().asString().contains("UTF-16");
    }
}
