package nuthatch.debugger.attach;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static nuthatch.debugger.attach.OpenSnapshot.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample is what the C++ agent has written for {@code shop.nut}, with another folder put in. */
class SnapshotFileTest {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|\\d+|true|\\{[^{}]*}");
    private static final List<String> STRANGERS = List.of(
            "null",
            "0",
            "1",
            "4",
            "-1",
            "2147483647",
            "1e99",
            "true",
            "{}",
            "[]",
            "[null]",
            "\"\"",
            "\"array\"",
            "\"table\"",
            "\"weakref\"",
            "\"float\"",
            "\"null\"",
            "\"name\"",
            "\"key\"",
            "\"size\"",
            "\"leftOut\"",
            "\"\\u0000.nut\"",
            "\"\\uffff\"");

    private final String sample = resource("shop.nutsnap");

    @TempDir
    private Path folder;

    private static String resource(String name) {
        try (InputStream bytes = Objects.requireNonNull(SnapshotFileTest.class.getResourceAsStream(name))) {
            return new String(bytes.readAllBytes(), ISO_8859_1);
        } catch (IOException failure) {
            throw new AssertionError(failure);
        }
    }

    private Path write(String name, String bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        return Files.writeString(folder.resolve(name), bytes, ISO_8859_1);
    }

    private OpenSnapshot open(String bytes) throws IOException {
        return OpenSnapshot.of(write("sent.nutsnap", bytes), folder);
    }

    private void assertRefused(String bytes, String cause) {
        assertThatThrownBy(() -> open(bytes))
                .isInstanceOf(IOException.class)
                .hasMessage("cannot open " + folder.resolve("sent.nutsnap") + ": " + cause);
    }

    /** Two frames, with their variables and the members of those. */
    private static List<String> outline(OpenSnapshot snapshot) {
        List<String> lines = new ArrayList<>(List.of(snapshot.stop().description()));
        for (StackFrame frame : snapshot.frames().subList(0, 2)) {
            lines.add(frame.name() + ":" + frame.line());
            for (DebugVariable local : snapshot.locals(frame.id())) {
                lines.add(local.name() + ": " + local.type() + " = " + local.value());
                snapshot.children(local).forEach(child -> lines.add(child.name() + " = " + child.value()));
            }
        }
        return lines;
    }

    @Test
    void theAgentsSnapshotIsAPauseThatCannotGoOn() throws IOException {
        try (OpenSnapshot snapshot = open(sample)) {
            RemoteSession session = snapshot.session();
            DebugVariable prices = snapshot.children(
                            await(session.scopes(Session.CURRENT_FRAME)).freeVariables())
                    .get(0);

            assertThat(snapshot.stop().reason()).isEqualTo(Stop.Reason.UNCAUGHT_THROW);
            assertThat(outline(snapshot))
                    .startsWith("short of 5 €", "buy:13")
                    .contains("missing: integer = 5", "bag = [\"rope\", \"lamp\"]", "weight = 0.5", "__main__:17");
            assertThat(prices.type()).isEqualTo("frozen table");
            assertThat(prices.editable()).isFalse();
            assertThat(Objects.requireNonNull(prices.cell()).toString()).contains("__main__");
            assertThat(await(session.slots(Session.CURRENT_FRAME)).slots()).hasSizeGreaterThan(4);
            assertThat(session.canResume()).isFalse();
            assertThat(session.capability(Capability.TRAIL)).isEmpty();
            assertThatThrownBy(() -> await(session.resume())).hasRootCauseMessage("a snapshot cannot run");
            assertThat(snapshot.evaluate("prices[item] * 2")).isEqualTo("90");
        }
    }

    @Test
    void ourOwnVmWritesWhatTheAgentDoes() throws IOException {
        String script = Files.readString(write("shop.txt", resource("shop.nut")));
        try (OpenSnapshot agents = open(sample);
                OpenSnapshot ours = OpenSnapshot.ofRun(script, folder)) {
            // Only our own VM knows the name of a class.
            assertThat(outline(ours))
                    .map(line -> line.replace("class Item", "class")
                            .replace("Item {…}", "instance")
                            .replace("Item {", "instance {"))
                    .isNotEqualTo(outline(ours))
                    .isEqualTo(outline(agents));
        }
    }

    @Test
    void aSlotThatADelegateMayHaveIsUnknown() throws IOException {
        try (OpenSnapshot snapshot = open(sample.replace("\"frozen\":true", "\"frozen\":true,\"delegated\":true"))) {
            assertThat(snapshot.evaluate("prices.sword")).isEqualTo("30");
            assertThat(snapshot.evaluate("prices?.axe")).isEqualTo("! a snapshot does not hold a table's delegate");
        }
    }

    @Test
    void aMailProgramOrAnEditorDoesNoHarm() throws IOException {
        try (OpenSnapshot plain = open(sample);
                OpenSnapshot sent = open("\u00ef\u00bb\u00bf\r\n" + sample.replace("\n", "\r\n") + "\r\n");
                OpenSnapshot trimmed = open(sample.strip())) {
            assertThat(outline(sent)).isEqualTo(outline(plain)).isEqualTo(outline(trimmed));
        }
    }

    @Test
    void eachKindOfBadFileIsNamed() throws IOException {
        List<String> lines = sample.lines().toList();
        assertRefused("", "it is empty");
        assertRefused("print(1)", "it is not a snapshot");
        assertRefused(
                "{\"snapshot\":2,\"all\":\"new\"}", "it is a snapshot of version 2, which needs a later Nuthatch");
        assertRefused(sample.substring(0, sample.length() / 2), "it is cut off; have it sent again");
        assertRefused(lines.get(0) + "\n", "it is cut off; have it sent again");
        assertRefused(sample.replace(lines.get(2) + "\n", ""), "it is damaged in line 3");
        assertRefused(sample.replace("\"text\":\"5\"", "\"text\":\"five\""), "it is damaged in line 2");
        assertRefused(sample.replace("short of", "short"), "it is damaged in line 1");
        assertRefused(sample.replace("short of", "short o\\u0444"), "it is damaged in line 1");
        assertRefused(sample + sample, "it is damaged in line " + (lines.size() + 1));

        Path large = folder.resolve("large.nutsnap");
        try (RandomAccessFile sparse = new RandomAccessFile(large.toFile(), "rw")) {
            sparse.setLength((SnapshotReader.MOST_MEGABYTES << 20) + 1);
        }
        assertThatThrownBy(() -> RemoteSession.ofSnapshot(large, folder)).hasMessageContaining("limit of 128 MB");
        assertThatThrownBy(() -> RemoteSession.ofSnapshot(folder, folder)).hasMessageEndingWith("not a plain file");
    }

    @Test
    void damageGivesAClearErrorOrAWorkingSession() throws IOException {
        Random random = new Random(17);
        List<MatchResult> tokens = TOKEN.matcher(sample).results().toList();
        int opened = 0;
        int rounds = 300;
        for (int round = 0; round < rounds; round++) {
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            int at = random.nextInt(sample.length());
            String damaged = switch (random.nextInt(6)) {
                case 0 -> sample.substring(0, at) + (char) random.nextInt(256) + sample.substring(at + 1);
                case 1 -> sample.substring(0, at) + sample.substring(random.nextInt(sample.length()));
                default ->
                    sample.substring(0, token.start())
                            + STRANGERS.get(random.nextInt(STRANGERS.size()))
                            + sample.substring(token.end());
            };
            try (OpenSnapshot snapshot = open(damaged)) {
                lookAtAll(snapshot);
                opened++;
            } catch (IOException refused) {
                assertThat(refused)
                        .hasMessageMatching(".*: it is (damaged in line \\d+|cut off.*|(not )?a snapshot.*)");
            }
        }
        assertThat(opened).isBetween(rounds / 10, rounds * 9 / 10);
    }

    private static void lookAtAll(OpenSnapshot snapshot) {
        assertThat(await(snapshot.session().threads())).isNotEmpty();
        for (StackFrame frame : snapshot.frames()) {
            FrameScopes scopes = await(snapshot.session().scopes(frame.id()));
            List.of(scopes.locals(), scopes.freeVariables(), scopes.globals())
                    .forEach(scope -> lookInto(snapshot, scope, 2));
            assertThat(await(snapshot.session().slots(frame.id()))).isNotNull();
        }
        assertThat(snapshot.evaluate("[player, prices, owner, this, getroottable(), player.bag.len()]"))
                .doesNotContain("Exception");
    }

    private static void lookInto(OpenSnapshot snapshot, DebugVariable parent, int depth) {
        List<DebugVariable> children = snapshot.children(parent);
        assertThat(children).hasSize(parent.children());
        children.stream()
                .filter(child -> depth > 0 && child.children() > 0)
                .forEach(child -> lookInto(snapshot, child, depth - 1));
    }

    @Test
    void aSourceIsMatchedByItsLongestUniqueSuffix() throws IOException {
        Path town = write("src/town/shop.nut", "");
        write("src/port/shop.nut", "");
        SnapshotSources sources = new SnapshotSources(folder, "D:\\games\\town");

        assertThat(sources.find("C:\\build\\Town\\Shop.nut")).contains(town);
        assertThat(sources.find("shop.nut")).contains(town);
        assertThat(sources.find("/build/farm/shop.nut")).isEmpty();
        try (OpenSnapshot snapshot = open(sample)) {
            assertThat(Objects.requireNonNull(snapshot.frames().get(0).source()).loadedAs())
                    .isEqualTo(town);
        }
    }

    @Test
    void aNameLeadsToNothingButAScript() throws IOException {
        Path notes = write("notes.txt", "private");
        Path script = write("elsewhere/main.nut", "");
        SnapshotSources sources = new SnapshotSources(Files.createDirectory(folder.resolve("project")), "");

        assertThat(sources.find(script.toString())).contains(script);
        assertThat(sources.find(notes.toString())).isEmpty();
        assertThat(sources.find("../notes.txt")).isEmpty();
        assertThat(sources.find("\0.nut")).isEmpty();
    }
}
