package nuthatch.ide.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.vm.project.SourceFiles;

/** A file that an option names. It is opened at once, so that one that cannot be written is known before a long run. */
record ReportFile(Path file, Writer writer) {
    static final String IS_A_SCRIPT = "It is a script. Name the file to write first, and the script after it.";

    /**
     * Opens a file, and empties it.
     *
     * @param spared files that it must not be, each with the reason
     * @throws IOException with a message for the user
     */
    static ReportFile open(Path file, Map<Path, String> spared) throws IOException {
        try {
            // If the user forgets the option's file, a script's name is taken for it. Do not overwrite the script.
            if (SourceFiles.hasScriptExtension(file)) {
                throw new IOException(IS_A_SCRIPT);
            }
            for (Map.Entry<Path, String> other : spared.entrySet()) {
                if (Files.isRegularFile(file) && Files.isSameFile(file, other.getKey())) {
                    throw new IOException(other.getValue());
                }
            }
            return new ReportFile(file, Files.newBufferedWriter(file));
        } catch (IOException failure) {
            throw new IOException(cannotWrite(file, failure), failure);
        }
    }

    /** Writes and closes it, and returns whether it could. A failure goes to standard error. */
    boolean write(String text) {
        try (writer) {
            writer.write(text);
            return true;
        } catch (IOException failure) {
            System.err.println("nuthatch: " + cannotWrite(file, failure));
            return false;
        }
    }

    private static String cannotWrite(Path file, IOException failure) {
        return "cannot write " + file + ". " + IoErrorMessages.of(failure);
    }
}
