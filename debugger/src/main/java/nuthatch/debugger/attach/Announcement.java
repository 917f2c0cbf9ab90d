package nuthatch.debugger.attach;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.vm.syntax.ByteStrings;

/**
 * What an agent says of itself, in a file that only the user can read.
 *
 * @param version that of its protocol
 * @param folder the game's working folder
 * @param capabilities the optional parts of the protocol that it has, which a session must know before it connects
 */
public record Announcement(
        int version, long pid, String name, String folder, int port, String token, List<String> capabilities) {
    private static final long LARGEST_FILE = 1 << 16;

    /** That of an agent without any optional part. */
    public Announcement(int version, long pid, String name, String folder, int port, String token) {
        this(version, pid, name, folder, port, token, List.of());
    }

    /** Where every agent listens. None has an IPv6 address, which Java may prefer for its own loopback. */
    public static InetAddress address() throws IOException {
        return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    }

    /** Where this user's agents announce themselves. They find it by the same rule. */
    public static Path usersFolder() {
        return usersFolder(System.getenv());
    }

    public static Path usersFolder(Map<String, String> environment) {
        String chosen = environment.get("NUTHATCH_AGENTS");
        String home = environment.get(System.getProperty("os.name").startsWith("Windows") ? "USERPROFILE" : "HOME");
        return chosen != null && !chosen.isEmpty()
                ? Path.of(chosen)
                : Path.of(Objects.requireNonNullElse(home, System.getProperty("user.home")), ".nuthatch", "agents");
    }

    /** The agents that are running, by name. The files that crashed games have left behind are deleted. */
    public static List<Announcement> in(Path agents) {
        try (Stream<Path> files = Files.list(agents)) {
            return files.filter(file -> file.getFileName().toString().matches("\\d+-\\d+\\.json"))
                    .flatMap(file -> read(file).stream())
                    .sorted(Comparator.comparing(Announcement::name).thenComparing(Announcement::pid))
                    .toList();
        } catch (IOException noAgentHasRun) {
            return List.of();
        }
    }

    private static Optional<Announcement> read(Path file) {
        try {
            Announcement raw =
                    Files.size(file) > LARGEST_FILE ? null : Messages.parse(Files.readString(file), Announcement.class);
            if (raw == null || Stream.of(raw.name, raw.folder, raw.token).anyMatch(Objects::isNull)) {
                return Optional.empty();
            } else if (ProcessHandle.of(raw.pid).isEmpty()) {
                Files.deleteIfExists(file);
                return Optional.empty();
            }
            return Optional.of(new Announcement(
                    raw.version,
                    raw.pid,
                    ByteStrings.toText(raw.name),
                    ByteStrings.toText(raw.folder),
                    raw.port,
                    raw.token,
                    Objects.requireNonNullElse(raw.capabilities, List.of())));
        } catch (IOException | JsonParseException goneOrNoAnnouncement) {
            return Optional.empty();
        }
    }

    /** Writes its file, which appears whole, and gives that. */
    public Path publish(Path agents) throws IOException {
        Announcement raw = new Announcement(
                version, pid, ByteStrings.fromText(name), ByteStrings.fromText(folder), port, token, capabilities);
        Path file = agents.resolve(pid + "-" + port + ".json");
        PrivateFiles.publish(file, out -> out.write(Messages.toJson(raw) + "\n"));
        return file;
    }

    /** Without the token, which is a secret. */
    @Override
    public String toString() {
        return name + " (process " + pid + ")";
    }
}
