package nuthatch.vm.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import nuthatch.vm.project.ModuleLocation.Found;
import nuthatch.vm.project.ModuleLocation.Missing;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleFinderTest {
    @TempDir
    Path root;

    private ModuleFinder finder;

    @BeforeEach
    void layOutAProject() throws IOException {
        for (String file : List.of(
                "ui/both.nut",
                "both.nut",
                "top.nut",
                "stubs/top.nut",
                "lib/Text/pad.nut",
                "stubs/audio",
                "ui/audio/a")) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.createFile(root.resolve(file));
        }
        Files.writeString(root.resolve(".sqconfig"), "mount = lib=lib\nmount = gone=old\nbase_path = stubs\noops");
        finder = new ModuleFinder(root, Config.nearest(root));
    }

    private String explain(String module) {
        return ((Missing) finder.find(module, "ui/main.nut")).explanation();
    }

    @ParameterizedTest
    @CsvSource({
        "both.nut, ui/both.nut",
        "./x/..//both.nut, ui/both.nut",
        "..\\both.nut, both.nut",
        "top.nut, top.nut",
        "%lib/Text/pad.nut, lib/Text/pad.nut",
        "audio, stubs/audio"
    })
    void findsAndNames(String module, String file) {
        assertThat(finder.find(module, "ui/main.nut")).isEqualTo(new Found(root.resolve(file), file));
    }

    @Test
    void theNameFollowsTheRequirersButThePathIsOne() {
        String roundabout = "../" + root.getFileName() + "/ui/";
        assertThat(finder.find("both.nut", roundabout + "main.nut"))
                .isEqualTo(new Found(root.resolve("ui/both.nut"), roundabout + "both.nut"));
        assertThat(finder.find("./both.nut", null)).isEqualTo(new Found(root.resolve("both.nut"), "both.nut"));
    }

    @Test
    void aMissingModuleIsExplained() {
        assertThat(explain("game.net").lines())
                .containsExactly(
                        "There is no module \"game.net\".",
                        "Looked for:",
                        "  " + root.resolve("ui/game.net"),
                        "  " + root.resolve("game.net"),
                        "  " + root.resolve("stubs/game.net"),
                        "If it is built into the game, add a stub: a script that returns a table of what it exports.",
                        "Save it as " + root.resolve("stubs/game.net") + " (add no extension).",
                        "Or run `nuthatch init` on " + root + ": it writes a stub for each missing module.",
                        root.resolve(".sqconfig") + ":4: expected `key = value`, or a comment after `;`");
        assertThat(explain("top")).contains(root.resolve("top.nut") + " exists");
        assertThat(explain("%other/a.nut")).contains("There is no mount %other", "`nuthatch init`");
        assertThat(explain("%gone/a.nut")).contains(root.resolve("old") + ", which is not a folder");
        assertThat(explain("a\0b")).contains("No file can have that name");
    }

    @Test
    void aModuleThatIsSwitchedOffIsExplainedByItsKey(@TempDir Path other) throws IOException {
        Files.writeString(other.resolve(Config.FILE_NAME), "use_libs_by_default = no");
        finder = new ModuleFinder(other, Config.nearest(other));

        assertThat(explain("frp")).contains("Put `register_frp = yes` in " + other.resolve(Config.FILE_NAME));
    }

    @Test
    void withoutAProjectItSaysHowToMakeOne() {
        Missing missing = (Missing) new ModuleFinder(root, Config.NONE).find("./audio", null);
        assertThat(missing.name()).isEqualTo("audio");
        assertThat(missing.explanation()).contains("put `base_path = stubs` in a .sqconfig file");
    }

    @Test
    void theOneFileThatDiffersOnlyInCaseIsTaken() throws IOException {
        assumeFalse(Files.exists(root.resolve("TOP.NUT")), "the file system ignores case");
        Files.createDirectory(root.resolve("lib/text"));

        assertThat(finder.find("%lib/text/Pad.nut", "ui/main.nut"))
                .isEqualTo(new Found(root.resolve("lib/Text/pad.nut"), "lib/Text/pad.nut", true));
        assertThat(finder.find("../UI/Both.nut", "ui/main.nut"))
                .isEqualTo(new Found(root.resolve("ui/both.nut"), "ui/both.nut", true));
    }

    @Test
    void anExactNameWinsWhereverItIs() throws IOException {
        assumeFalse(Files.exists(root.resolve("TOP.NUT")), "the file system ignores case");
        Files.createFile(root.resolve("stubs/Both.nut"));

        assertThat(finder.find("Both.nut", "ui/main.nut"))
                .isEqualTo(new Found(root.resolve("stubs/Both.nut"), "stubs/Both.nut"));
    }

    @Test
    void twoFilesThatDifferOnlyInCaseAreBothNamed() throws IOException {
        assumeFalse(Files.exists(root.resolve("TOP.NUT")), "the file system ignores case");
        Files.setLastModifiedTime(root.resolve("lib/Text"), FileTime.fromMillis(0));
        assertThat(finder.find("%lib/text/PAD.nut", null)).isInstanceOf(Found.class);
        Files.createFile(root.resolve("lib/Text/Pad.nut"));

        assertThat(explain("%lib/text/PAD.nut"))
                .contains(
                        "exact name", root.resolve("lib/Text/Pad.nut") + "\n", root.resolve("lib/Text/pad.nut") + "\n");
    }
}
