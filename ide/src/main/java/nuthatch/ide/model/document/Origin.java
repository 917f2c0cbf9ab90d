package nuthatch.ide.model.document;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import nuthatch.debugger.lab.paths.PathChecker;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import org.jspecify.annotations.Nullable;

/** Which text is meant, whether or not it is open. No two open documents have the same origin. */
public sealed interface Origin {
    String name();

    /** Where it is, in words for the user. */
    default String fullName() {
        return this instanceof OnDisk file ? file.path().toString() : "Not saved yet";
    }

    /** Its path from a folder if it is in there, with forward slashes; or else its whole path, or its name. */
    default String nameFrom(@Nullable Path folder) {
        if (!(this instanceof OnDisk file)) {
            return name();
        }
        Path shown = folder != null && file.path().startsWith(folder) ? folder.relativize(file.path()) : file.path();
        return shown.toString().replace(File.separatorChar, '/');
    }

    /** Whether it is highlighted and checked as Quirrel. */
    default boolean isScript() {
        return !(this instanceof OnDisk file) || ScriptSnapshot.isScript(file.path());
    }

    /** Whether it is highlighted and checked as C++. */
    default boolean isHostCode() {
        return this instanceof OnDisk file && PathChecker.isHostCode(file.path());
    }

    /** A file, by its real path. */
    record OnDisk(Path path) implements Origin {
        @Override
        public String name() {
            return String.valueOf(Objects.requireNonNullElse(path.getFileName(), path));
        }
    }

    /** A text that has never been saved. */
    record Untitled(String name) implements Origin {}
}
