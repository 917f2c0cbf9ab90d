package nuthatch.vm.analysis.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.Transcript;
import nuthatch.vm.project.Config;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlannerTest extends FolderFixture {
    private List<String> settings() throws IOException {
        return plan().configLines()
                .lines()
                .skip(1)
                .map(line -> line.replaceAll(" +", " "))
                .toList();
    }

    @Test
    void mountsAndBasePathsLeadImportsToTheirFiles() throws IOException {
        save("common/my std/text.nut", "return 1");
        save("common/my std/math.nut", "return 2");
        save("ui/math.nut", "return 0");
        save("ui/parts/button.nut", "return 3");
        save("tools/deep/log.nut", "return 4");
        save("top.nut", "return 5");
        Path main = save("ui/hud/main.nut", """
                import "%std/Text.nut" as a
                let all = [a, require("%std/math.nut"), require("%std/math.nut"), require("%ui/parts/button.nut")]
                print(",".join(all.append(require("deep/log.nut"), require("top.nut"))))
                """);

        assertThat(settings())
                .containsExactly(
                        "mount = %std=common/my std ; 3 imports",
                        "mount = %ui=ui ; 1 import", "base_path = tools ; 1 import", "base_path = . ; 1 import");
        plan().write();

        assertThat(Transcript.of(main)).isEqualTo(new Transcript("1,2,2,3,4,5", "", 0));
        assertThat(plan().isEmpty()).isTrue();
    }

    @Test
    void whatCannotBeInferredIsListedAndNotGuessed() throws IOException {
        for (String file : List.of("a/twin.nut", "b/twin.nut", "lib/one.nut", "semi;colon/odd.nut")) {
            save(file, "");
        }
        save("main.nut", """
                require("%twins/twin.nut"); require("%b/twin.nut"); require("%odd/odd.nut"); require("%b/gone.nut")
                require("%far/one.nut"); require("%far/two.nut"); require("%far/three.nut"); require("twin.nut")
                """);

        assertThat(settings()).containsExactly("mount = %b=b ; 1 import");
        assertThat(plan().unresolved())
                .containsExactly(
                        "\"%b/gone.nut\" matches no file, or several (main.nut).",
                        "\"twin.nut\" matches no file, or several (main.nut).",
                        "No single folder here fits the mount %far (3 imports, first in main.nut).",
                        "No single folder here fits the mount %odd (main.nut).",
                        "No single folder here fits the mount %twins (main.nut).");
    }

    @Test
    void aProjectThatNeedsNothingGetsNothing() throws IOException {
        save("top.nut", "");
        save("ui/main.nut", "import \"math\"\nrequire(\"top.nut\")\nrequire_optional(\"steam\")?.init()\nprint(slip)");
        save("other/.sqconfig", "");
        save("other/main.nut", "require(\"game\")");

        assertThat(plan().isEmpty()).isTrue();
        assertThat(plan().unresolved()).isEmpty();
    }

    @Test
    void aScriptWithASyntaxErrorIsNamedAndGivesNoGlobals() throws IOException {
        save("main.nut", "import \"game\"\nlet = 1\nprint(lost)");

        assertThat(plan().stubs()).extracting(stub -> stub.file()).containsExactly(game.resolve("stubs/game"));
        assertThat(plan().unresolved())
                .containsExactly("main.nut has a syntax error in line 2, so what it needs may be left out.");
    }

    @Test
    void functionsThatMultiplyAValuesPartsGiveAStubOfBoundedSize() throws IOException {
        StringBuilder code = new StringBuilder("let f0 = @(p) p.last + 1\n");
        for (int level = 1; level <= 10; level++) {
            code.append("function f" + level + "(p) {\n");
            for (int key = 0; key < 30; key++) {
                code.append("f" + (level - 1) + "(p.key" + key + ")\n");
            }
            code.append("}\n");
        }
        save("main.nut", code + "f10(require(\"game\").tree())");

        assertThat(plan().stubs().get(0).text()).contains("key29").hasSizeLessThan(200_000);
    }

    @Test
    void nothingIsRun() throws IOException {
        String writes = "require(\"io\").file(@\"" + around.resolve("ran") + "\", \"w\")";
        save(".sqconfig", "execute = " + writes);
        save("main.nut", "import \"game\"\n" + writes);

        plan().write();

        assertThat(around.resolve("ran")).doesNotExist();
        assertThat(game.resolve("stubs/game")).exists();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF; mine\r\nbase_path = lib",
                "; mine\n",
                "; mine\r",
                "execute = 1 \\",
                "execute = 1 \\\n",
                ""
            })
    void aConfigurationIsOnlyAddedTo(String before) throws IOException {
        Path config = save(".sqconfig", before);
        save("main.nut", "import \"game\"");

        plan().write();

        String after = Files.readString(config);
        String ending = before.contains("\r\n") ? "\r\n" : before.contains("\r") ? "\r" : "\n";
        assertThat(after).startsWith(before).endsWith(ending);
        assertThat(after.replace(ending, "")).doesNotContain("\r", "\n");
        assertThat(Config.nearest(game).problems()).isEmpty();
        assertThat(Config.nearest(game).basePaths()).contains(game.resolve("stubs"));
    }

    @Test
    void stubsThatAreThereAreUsedAndKept() throws IOException {
        save("tools/stubs/audio", "return { volume = 7 }");
        Path main = save("main.nut", "from \"audio\" import volume\nimport \"net\"\nimport \"video\"\nprint(volume)");
        Plan plan = plan();
        Path meanwhile = save("tools/stubs/net", "return { mine = 1 }");

        plan.write();

        assertThat(plan.stubs())
                .extracting(stub -> plan.nameOf(stub.file()))
                .containsExactly("tools/stubs/net", "tools/stubs/video");
        assertThat(meanwhile).hasContent("return { mine = 1 }");
        assertThat(Transcript.of(main).output()).isEqualTo("7");
    }

    @Test
    void aPlanAfterAFailedWriteDoesTheRest() throws IOException {
        Path main = save("main.nut", "import \"game\"\nprint(LEFT)");
        plan().write();
        Files.delete(game.resolve(".sqconfig"));

        plan().write();

        assertThat(Transcript.of(main)).isEqualTo(new Transcript("1", "", 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../out",
                "/out",
                "..",
                "a/../../out",
                "..\\\\out",
                "C:out",
                "nul",
                "a\\nb",
                "%m\\nexecute = 1/main.nut",
                "",
                "\\x00"
            })
    void aModulesNameLeadsToNoOtherFile(String module) throws IOException {
        save("main.nut", "require(\"" + module + "\").play()");

        Plan plan = plan();

        assertThat(plan.isEmpty()).isTrue();
        assertThat(plan.unresolved()).singleElement().asString().doesNotContain("\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stubs", ".sqconfig"})
    @DisabledOnOs(OS.WINDOWS)
    void noLinkIsFollowedOutOfTheFolder(String name) throws IOException {
        Path outside = Files.createDirectory(around.resolve("outside"));
        Path file = Files.createFile(outside.resolve("file"));
        Files.createSymbolicLink(game.resolve(name), name.equals("stubs") ? outside : file);
        save("main.nut", "import \"game\"");

        assertThatIOException().isThrownBy(() -> plan().write()).withMessageContaining("leads out of the folder");
        assertThat(outside.toFile().list()).containsExactly("file");
        assertThat(file).isEmptyFile();
    }

    @Test
    void aFolderInsideAProjectOrWithAFaultyConfigurationIsRefused() throws IOException {
        save("main.nut", "import \"game\"");
        Files.createFile(around.resolve(".sqconfig"));
        assertThatIOException().isThrownBy(this::plan).withMessageContaining("part of the project in " + around);

        save(".sqconfig", "mount\n");
        assertThatIOException().isThrownBy(this::plan).withMessageContaining(".sqconfig:1");
    }
}
