package nuthatch.vm.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only root can give a file away, so the files are real and their owners are not. The user is Ada. */
class TrustTest {
    private record User(String name) implements UserPrincipal {
        @Override
        public String getName() {
            return name;
        }
    }

    private final Map<Path, String> names = new HashMap<>();
    private final Trust.Owners owners = new Trust.Owners() {
        @Override
        public Optional<UserPrincipal> of(Path file) throws IOException {
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new NoSuchFileException(file.toString());
            }
            return Optional.ofNullable(names.get(file)).map(User::new);
        }

        @Override
        public UserPrincipal user() {
            return new User("ada");
        }
    };

    private Path root;
    private Path script;

    @BeforeEach
    void writeScript(@TempDir Path folder) throws IOException {
        root = folder.toRealPath();
        script = write("bob", "a/b/c/main.nut", "");
    }

    private Path write(String owner, String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        names.put(file, owner);
        return Files.writeString(file, text);
    }

    private Path link(String owner, String name, Path target) throws IOException {
        names.put(root.resolve(name), owner);
        return Files.createSymbolicLink(root.resolve(name), target);
    }

    private String objection() {
        return new Trust(script, owners).objectionTo(Config.nearest(script)).orElse("none");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "execute = print(1)",
                "executeFile = setup.nut",
                "execute_file = setup.nut",
                "mount = std=lib",
                "base_path = stubs",
                "include other",
                ModuleKeys.DEFAULT + " = no"
            })
    void onlyTheUserAndTheScriptsOwnerChooseCode(String line) throws IOException {
        Path config = write("eve", ".sqconfig", line);
        assertThat(objection()).startsWith(config + " belongs to eve, not to you or to the script's owner");
        write("ada", ".sqconfig", line);
        assertThat(objection()).isEqualTo("none");
        write("bob", ".sqconfig", line);
        assertThat(objection()).isEqualTo("none");
    }

    @Test
    void aStrangersFileThatChoosesNoCodeIsHarmless() throws IOException {
        write("eve", ".sqconfig", "; execute = print(1)\nanother_tools_key = 1");
        assertThat(objection()).isEqualTo("none");
    }

    @Test
    void anIncludedFileCountsAtAnyDepth() throws IOException {
        write("ada", ".sqconfig", "include first");
        write("bob", "first", "include second");
        Path second = write("eve", "second", "execute = print(1)");
        assertThat(objection()).startsWith(second + " belongs to eve");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
    void everyLinkOnTheWayCountsAndSoDoesItsEnd() throws IOException {
        Path end = write("ada", "end", "base_path = stubs");
        Path middle = link("ada", "middle", Path.of("end"));
        Path config = link("ada", ".sqconfig", middle);
        assertThat(objection()).isEqualTo("none");
        for (Path file : new Path[] {config, middle, end}) {
            names.put(file, "eve");
            assertThat(objection()).contains(file.toString(), "belongs to eve");
            names.put(file, "ada");
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
    void aLinkToTheScriptDoesNotMakeItsMakerTheScriptsOwner() throws IOException {
        write("eve", ".sqconfig", "execute = print(1)");
        script = link("eve", "alias.nut", script);
        assertThat(objection()).contains("belongs to eve");
    }

    @Test
    void theFileOfAPreludeCountsIfItIsThere() throws IOException {
        Trust trust = new Trust(script, owners);
        assertThat(trust.objectionTo(new Prelude.File(write("eve", "setup.nut", ""))))
                .hasValueSatisfying(reason -> assertThat(reason).contains("setup.nut belongs to eve"));
        assertThat(trust.objectionTo(new Prelude.File(write("bob", "setup.nut", ""))))
                .isEmpty();
        assertThat(trust.objectionTo(new Prelude.File(root.resolve("absent.nut"))))
                .isEmpty();
    }

    @Test
    void aConfigThatVanishesOnceReadIsNotTrusted() throws IOException {
        Path file = write("eve", ".sqconfig", "execute = print(1)");
        Config config = Config.nearest(script);
        Files.delete(file);
        assertThat(new Trust(script, owners).objectionTo(config)).isPresent();
    }

    @Test
    void withoutAScriptOnlyTheUserIsTrusted() throws IOException {
        write("bob", ".sqconfig", "mount = std=lib");
        assertThat(new Trust(null, owners).objectionTo(Config.nearest(script))).isPresent();
        write("ada", ".sqconfig", "mount = std=lib");
        assertThat(new Trust(null, owners).objectionTo(Config.nearest(script))).isEmpty();
    }

    @Test
    void whereFilesHaveNoOwnersAllAreTrusted() throws IOException {
        write("eve", ".sqconfig", "execute = print(1)");
        names.clear();
        assertThat(objection()).isEqualTo("none");
    }
}
