package nuthatch.debugger.measure;

import nuthatch.debugger.session.LoadedSource;
import org.jspecify.annotations.Nullable;

/**
 * A function as a profile knows it. All closures of one piece of code are one, as are natives of one name.
 *
 * @param source what call stacks call its source; empty for a native
 * @param file null unless its source is a file
 * @param line from 1; 0 for a native
 */
public record ProfiledFunction(
        String name, String source, @Nullable LoadedSource file, int line) {
    static ProfiledFunction ofNative(String name) {
        return new ProfiledFunction(name.isEmpty() ? "unknown" : name, "", null, 0);
    }

    /** It is hashed at every sample, so its file is left out. */
    @Override
    public int hashCode() {
        return 31 * name.hashCode() + line;
    }

    public boolean isNative() {
        return line == 0;
    }

    /** Its source and line, or "native". */
    public String place() {
        return isNative() ? "native" : source + ":" + line;
    }
}
