package nuthatch.debugger.attach;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.vm.syntax.ByteStrings;

/**
 * What an agent says of itself, in a file that only the user can read.
 *
 * @param version that of its protocol
 * @param folder the game's working folder
 */
public record Announcement(int version, long pid, String name, String folder, int port, String token) {
    private static final long LARGEST_FILE = 1 << 16;

    /** Where this user's agents announce themselves. They find it by the same rule. */
    public static Path usersFolder() {
        String chosen = System.getenv("NUTHATCH_AGENTS");
        String home = System.getenv(System.getProperty("os.name").startsWith("Windows") ? "USERPROFILE" : "HOME");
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
                    raw.token));
        } catch (IOException | JsonParseException goneOrNoAnnouncement) {
            return Optional.empty();
        }
    }

    /** Without the token, which is a secret. */
    @Override
    public String toString() {
        return name + " (process " + pid + ")";
    }
}
