package nuthatch.debugger.attach;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.SourceId;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.syntax.ByteStrings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceMapperTest {
    private Path hud;
    private SourceMapper mapper;

    @TempDir
    private Path root;

    @BeforeEach
    void makeProject() throws IOException {
        Path project = root.toRealPath().resolve("project");
        hud = Files.writeString(
                Files.createDirectories(project.resolve("scripts/ui")).resolve("Hud.nut"), "draw()");
        Files.writeString(project.resolve(".sqconfig"), "mount = ui=scripts/ui\nbase_path = scripts\n");
        mapper = new SourceMapper(
                project, Files.createDirectory(project.resolveSibling("game")).toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"scripts/ui/Hud.nut", "%ui/Hud.nut", "ui/Hud.nut", "../project/scripts/ui/Hud.nut"})
    void aNameIsForeseenAndLeadsBackToItsFile(String name) {
        assertThat(mapper.namesOf(new SourceId.File(hud)))
                .contains(name, ByteStrings.fromText(ModuleFinder.nameOf(hud)));
        assertThat(mapper.sourceNamed(name).path()).isEqualTo(hud);
        assertThat(mapper.sourceNamed(name).text()).isEqualTo("draw()");
    }

    @Test
    void anotherSpellingIsLearnedOnceTheGameHasUsedIt() {
        assertThat(mapper.sourceNamed("scripts\\ui\\hud.nut").path()).isEqualTo(hud);
        assertThat(mapper.namesOf(new SourceId.File(hud))).contains("scripts\\ui\\hud.nut");
    }

    @Test
    void aNameThatMeansAnotherFileIsNotClaimed() throws IOException {
        Files.writeString(Files.createDirectory(root.resolve("project/ui")).resolve("Hud.nut"), "");

        assertThat(mapper.namesOf(new SourceId.File(hud)))
                .doesNotContain("ui/Hud.nut")
                .contains("%ui/Hud.nut");
    }

    @Test
    void aNameFromAClassPathIsFoundByItsEndingButNotInTheBuildsCopy() throws IOException {
        Path project = root.toRealPath();
        for (String file : List.of("src/main/resources/ai/a.nut", "target/classes/ai/a.nut", "x/b.nut", "y/b.nut")) {
            Files.createDirectories(project.resolve(file).getParent());
            Files.createFile(project.resolve(file));
        }
        Path original = project.resolve("src/main/resources/ai/a.nut");
        mapper = SourceMapper.ofAgent(project, "");

        assertThat(mapper.sourceNamed("ai/a.nut").path()).isEqualTo(original);
        assertThat(mapper.sourceNamed("other/a.nut").remote()).isTrue();
        assertThat(mapper.sourceNamed("b.nut").remote()).isTrue();
        assertThat(SourceMapper.ofAgent(project, "").namesOf(new SourceId.File(original)))
                .contains("ai/a.nut");
    }

    @Test
    void aFileThatIsNewerThanItsLoadingIsOutdated() throws IOException {
        long written = Files.getLastModifiedTime(hud).toMillis();

        assertThat(isOutdated(written - 1, null)).isTrue();
        assertThat(isOutdated(written + 1, null)).isFalse();
    }

    /** The digest is FNV's own test value for "foobar". */
    @ParameterizedTest
    @ValueSource(strings = {"foobar", "\ufefffoobar", "foo\rbar\r"})
    void aDigestCountsInPlaceOfTheTime(String text) throws IOException {
        Files.writeString(hud, text);

        assertThat(isOutdated(1, "85944171f73967e8")).isFalse();
        assertThat(isOutdated(Long.MAX_VALUE, "85944171f73967e9")).isTrue();
    }

    private boolean isOutdated(long loaded, String digest) {
        return mapper.load(new Messages.SourceInfo("%ui/Hud.nut", loaded, digest))
                .outdated();
    }

    @Test
    void aSourceThatIsNoFileHereCanStillHaveBreakpoints() {
        LoadedSource packed = mapper.sourceNamed("%vrom/boot.nut");

        assertThat(packed.remote()).isTrue();
        assertThat(mapper.namesOf(packed.id())).containsExactly("%vrom/boot.nut");
    }
}
