package nuthatch.vm.analysis.setup;

import java.nio.file.Path;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/** Where the search for usages gets a project's scripts: from the disk, or from an editor. */
public interface ScriptProvider {
    /** Null if it cannot be read. */
    @Nullable
    Script parse(Path file);

    /** The file of a module that is not native, whose name is a byte string; null if it is missing. */
    @Nullable
    Path find(String module, Path requirer);
}
