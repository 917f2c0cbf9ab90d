package nuthatch.ide.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nuthatch.ide.ChildJava;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The names pass through a shell script, so that the locale of the tests themselves does not matter. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class AsciiLocaleTest {
    @TempDir
    Path folder;

    @Test
    void runTakesAnyNameAndPassesEveryArgumentAndTheStatus() throws Exception {
        String output = shell("""
                mkdir игра; cd игра
                echo 'return "жук"' > модуль.nut
                echo 'println(require("модуль.nut"), "|".join(::__argv.slice(1))); return 3' > é.nut
                "$@" run é.nut "it's" '' 'a\\n  $HOME *' ж7
                echo $?
                cp é.nut a.nut; "$@" run a.nut
                """);

        assertThat(output).isEqualTo("жук é.nut|it's||a\\n  $HOME *|ж7\n3\nжук a.nut\n");
    }

    @Test
    void checkFindsAndNamesSuchFiles() throws Exception {
        String output = shell("""
                mkdir game; echo 'return 1' > game/модуль.nut
                echo 'require("модуль.nut"); missing' > game/é.nut
                "$@" check game
                """);

        assertThat(output)
                .startsWith("game/é.nut:1:24: error: Unknown variable")
                .containsOnlyOnce("error");
    }

    @Test
    void dapLaunchesSuchAFile() throws Exception {
        Process adapter = start("echo 'return 1' > é.nut; exec \"$@\" dap");
        try (OutputStream requests = adapter.getOutputStream()) {
            requests.write(request(1, "initialize", Map.of("adapterID", "test")));
            requests.write(request(2, "launch", Map.of("program", "é.nut")));
            requests.write(request(3, "configurationDone", Map.of()));
            requests.flush();

            assertThat(adapter.inputReader(UTF_8)
                            .lines()
                            .filter(line -> line.contains("\"launch\""))
                            .findFirst())
                    .get()
                    .asString()
                    .contains("\"success\":true");
        }
        adapter.waitFor();
    }

    @ParameterizedTest
    @ValueSource(strings = {"require", "require_optional", "require(\"dagor.fs\").file_exists"})
    void aScriptThatOnlyLaterNamesSuchAFileIsToldOfTheLocale(String function) throws Exception {
        String output = shell("""
                echo 'return 1' > é.nut
                echo '%s("é.nut")' > a.nut
                "$@" run a.nut
                """.formatted(function));

        assertThat(output).contains("the locale's encoding, US-ASCII", "LC_ALL");
    }

    @Test
    void killingTheCommandEndsTheScript() throws Exception {
        // The output ends only when every process that can write to it has.
        String output = shell("""
                echo 'println("running"); while (true) {}' > é.nut
                mkfifo output
                "$@" run é.nut > output &
                { head -n 1; kill -9 $!; cat; } < output
                echo ended
                """);

        assertThat(output).startsWith("running\n").endsWith("ended\n");
    }

    private static byte[] request(int number, String command, Map<String, String> arguments) {
        String json =
                new Gson().toJson(Map.of("seq", number, "type", "request", "command", command, "arguments", arguments));
        return ("Content-Length: " + json.getBytes(UTF_8).length + "\r\n\r\n" + json).getBytes(UTF_8);
    }

    private String shell(String script) throws IOException {
        return new String(start(script).getInputStream().readAllBytes(), UTF_8);
    }

    /** In the script, {@code "$@"} is Nuthatch. */
    private Process start(String script) throws IOException {
        Files.writeString(folder.resolve("script.sh"), script);
        var command = new ArrayList<>(List.of("sh", "script.sh"));
        command.addAll(ChildJava.command(Main.class));
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        return builder.start();
    }
}
