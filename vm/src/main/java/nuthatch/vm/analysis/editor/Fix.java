package nuthatch.vm.analysis.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import nuthatch.vm.analysis.setup.ConfigLines;
import nuthatch.vm.analysis.setup.Stubs;
import org.jspecify.annotations.Nullable;

/** A way to mend something. */
public sealed interface Fix {
    String title();

    /** Changes the script. */
    record Rewrite(String title, TextEdit change) implements Fix {}

    /**
     * Makes a stub that does not exist yet.
     *
     * @param text takes a walk through the whole project
     * @param config the {@code .sqconfig}, perhaps a new one, that must first be told of the stub's folder; or null
     */
    record Create(
            String title,
            Path file,
            Supplier<String> text,
            @Nullable Path config) implements Fix {
        /** Replaces no file. */
        public void write() throws IOException {
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(file, text.get(), StandardOpenOption.CREATE_NEW);
            if (config != null) {
                ConfigLines.append(config, "base_path = " + Stubs.FOLDER + "\n");
            }
        }
    }
}
