package nuthatch.vm.stdlib;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import nuthatch.vm.project.FileNames;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;

/** Turns the names that scripts give to files into paths. */
public final class ScriptPaths {
    private ScriptPaths() {}

    /**
     * A name ends at a NUL, as in C, and counts from the working folder.
     *
     * @param complaint thrown for a name that Java would take for another file's: an empty one, or one that is not UTF-8
     */
    public static Path resolve(World world, String name, String complaint) {
        String bytes = ByteStrings.beforeNul(name);
        String text = ByteStrings.toText(bytes);
        if (text.isEmpty() || !ByteStrings.fromText(text).equals(bytes)) {
            throw new ScriptError(complaint);
        }
        try {
            return world.workingFolder().resolve(text);
        } catch (InvalidPathException invalid) {
            throw new ScriptError(complaint
                    + FileNames.localeTrouble(text).map(why -> ": " + why).orElse(""));
        }
    }
}
