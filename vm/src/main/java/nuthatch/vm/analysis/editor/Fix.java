package nuthatch.vm.analysis.editor;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** A way to mend something. */
public sealed interface Fix {
    String title();

    /** Changes the script. */
    record Rewrite(String title, Change change) implements Fix {}

    /**
     * Makes a stub that does not exist yet.
     *
     * @param config the {@code .sqconfig}, perhaps a new one, that must first be told of the stub's folder; or null
     */
    record Create(
            String title, Path file, String text, @Nullable Path config) implements Fix {
        /** Replaces no file. */
        public void write() throws IOException {
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
            if (config != null) {
                String before = Files.exists(config) ? Files.readString(config, StandardCharsets.ISO_8859_1) : "";
                String ending = before.contains("\r\n") ? "\r\n" : "\n";
                String line = (before.isEmpty() || before.endsWith("\n") ? "" : ending) + "base_path = " + Draft.STUBS
                        + ending;
                Files.writeString(config, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
        }
    }
}
