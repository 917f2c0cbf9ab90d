package nuthatch.vm.modules;

import java.io.IOException;
import java.nio.file.Path;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.Source;

/** Gives the text of a module's file, or of the editor's buffer that stands for it. */
@FunctionalInterface
public interface SourceReader {
    SourceReader FILES = SourceFiles::read;

    /**
     * Reads one file.
     *
     * @param name the source's name, as text
     * @throws IOException with a message for the user
     */
    Source read(Path file, String name) throws IOException;
}
