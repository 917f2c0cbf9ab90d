package nuthatch.ide.model.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import nuthatch.vm.project.SourceFiles;

/** Words for a failure of the disk. */
public final class IoErrorMessages {
    private IoErrorMessages() {}

    /** One or two sentences that name the cause, and not the file. */
    public static String of(IOException failure) {
        String cause = SourceFiles.cause(failure);
        return Character.toUpperCase(cause.charAt(0)) + cause.substring(1) + (cause.endsWith(".") ? "" : ".");
    }

    /** The same, and then what to try next. */
    public static String withAdvice(IOException failure) {
        String advice;
        if (failure instanceof NoSuchFileException) {
            advice = " If it has been moved, look for it in its new place.";
        } else if (failure instanceof FileAlreadyExistsException) {
            advice = " Choose another name, or move that one away.";
        } else if (failure instanceof AccessDeniedException) {
            advice = " Check its permissions and those of its folder.";
        } else {
            // Nuthatch's own refusals carry their advice.
            advice = failure instanceof FileSystemException ? " Put that right, and try again." : "";
        }
        return of(failure) + advice;
    }
}
