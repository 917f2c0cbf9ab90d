package nuthatch.ide.model.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;

/**
 * Where Nuthatch keeps its own files.
 *
 * @param settings for what the user chose, and may want on another machine
 * @param state for what belongs to this machine: tabs, unsaved text, the log
 */
public record Folders(Path settings, Path state) {
    /** The platform's usual folders for the current user. */
    public static Folders usual() {
        return usual(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static Folders usual(String system, Path home, Map<String, String> environment) {
        if (system.startsWith("Mac")) {
            Path support = home.resolve("Library/Application Support/Nuthatch");
            return new Folders(support, support);
        }
        if (system.startsWith("Windows")) {
            return new Folders(
                    named(environment, "APPDATA")
                            .orElse(home.resolve("AppData/Roaming"))
                            .resolve("Nuthatch"),
                    named(environment, "LOCALAPPDATA")
                            .orElse(home.resolve("AppData/Local"))
                            .resolve("Nuthatch"));
        }
        return new Folders(
                named(environment, "XDG_CONFIG_HOME")
                        .orElse(home.resolve(".config"))
                        .resolve("nuthatch"),
                named(environment, "XDG_STATE_HOME")
                        .orElse(home.resolve(".local/state"))
                        .resolve("nuthatch"));
    }

    /** Makes a folder, if need be, that only the user can enter: it will hold their paths and their text. */
    public static void create(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder);
        }
    }

    /** An empty or relative value counts as none. */
    private static Optional<Path> named(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable)).map(Path::of).filter(Path::isAbsolute);
    }
}
