package nuthatch.vm.analysis.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.Source;

/** Adds lines to a {@code .sqconfig}, and leaves the bytes that it has as they are. */
public final class ConfigLines {
    private ConfigLines() {}

    /**
     * Makes the file if there is none.
     *
     * @param lines each ends in a line feed, and gets the ending that the file uses
     */
    public static void append(Path config, String lines) throws IOException {
        Source before = Files.exists(config) ? SourceFiles.read(config, config.toString()) : new Source("", "");
        if (before.isUtf16()) {
            throw new IOException(config + " is in UTF-16; save it as UTF-8");
        }
        String text = before.code();
        String ending = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
        String finish = text.isEmpty() || text.endsWith("\n") || text.endsWith("\r") ? "" : "\n";
        // A final backslash would join the first new line to the last old one.
        String gap = text.stripTrailing().endsWith("\\") ? "\n" : "";
        Files.writeString(
                config,
                (finish + gap + lines).replace("\n", ending),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }
}
