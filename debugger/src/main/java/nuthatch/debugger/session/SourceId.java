package nuthatch.debugger.session;

import java.io.IOException;
import java.nio.file.Path;
import nuthatch.vm.syntax.Source;

/** Names a source in a request, such as one to set breakpoints. */
public sealed interface SourceId {
    /** A file on this machine, by any of its paths. It need not have been loaded yet. */
    record File(Path path) implements SourceId {}

    /**
     * A source that is no file here: one that was compiled from a string, or that only the target has. It is known by
     * the name and the code that the target has reported for it.
     */
    record Text(Source source) implements SourceId {}

    /**
     * The canonical path of a file: its real path or, if it does not exist, its name in the real path of its folder.
     */
    static Path identity(Path file) {
        Path absolute = file.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path folder = absolute.getParent();
            return folder == null
                    ? absolute
                    : identity(folder).resolve(absolute.getFileName()).normalize();
        }
    }
}
