package nuthatch.ide.disk;

import java.io.IOException;
import nuthatch.vm.project.SourceFiles;

/** Words for a failure of the disk. */
public final class Reasons {
    private Reasons() {}

    /** One or two sentences that name the cause, and not the file. */
    public static String of(IOException failure) {
        String cause = SourceFiles.cause(failure);
        return Character.toUpperCase(cause.charAt(0)) + cause.substring(1) + (cause.endsWith(".") ? "" : ".");
    }
}
