package nuthatch.ide.model.disk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that a save writes first. Each is named after its process, so those that a killed one left can be told. */
public final class TemporaryFiles {
    /** The first release put no process in the name. */
    private static final Pattern NAME =
            Pattern.compile("\\.nuthatch-(?:(\\d{1,18})-)?\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\.tmp");

    private TemporaryFiles() {}

    static Path beside(Path file) {
        return file.resolveSibling(".nuthatch-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp");
    }

    public static boolean isOne(Path file) {
        return NAME.matcher(String.valueOf(file.getFileName())).matches();
    }

    /** Deletes the abandoned ones in a folder. */
    public static void tidy(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            files.forEach(TemporaryFiles::deleteIfAbandoned);
        } catch (IOException | UncheckedIOException unlisted) {
            // They do no harm, and wait for the next time.
        }
    }

    /** The same for all of {@link FolderFiles}. */
    public static void tidyUnder(Path folder) throws IOException {
        FolderFiles.of(folder).paths().forEach(TemporaryFiles::deleteIfAbandoned);
    }

    /** If it is another machine's after all, that save finds its rename refused, and writes in place. */
    private static void deleteIfAbandoned(Path file) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        if (name.matches()
                && Optional.ofNullable(name.group(1))
                        .map(Long::valueOf)
                        .flatMap(ProcessHandle::of)
                        .isEmpty()) {
            try {
                Files.delete(file);
            } catch (IOException notOurs) {
                // Whoever owns it will tidy up.
            }
        }
    }
}
