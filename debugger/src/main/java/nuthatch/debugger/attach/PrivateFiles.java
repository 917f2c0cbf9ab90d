package nuthatch.debugger.attach;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes files that only the user can read, and that appear whole. */
final class PrivateFiles {
    interface Content {
        void writeTo(Writer out) throws IOException;
    }

    private PrivateFiles() {}

    /** It makes the folder if need be. */
    static void publish(Path file, Content content) throws IOException {
        Path folder = Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        // Only the user can read a temporary file.
        Path draft = Files.createTempFile(folder, ".", null);
        try {
            try (Writer out = Files.newBufferedWriter(draft)) {
                content.writeTo(out);
            }
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
