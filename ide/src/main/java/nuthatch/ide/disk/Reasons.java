package nuthatch.ide.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words for a failure of the disk. */
public final class Reasons {
    private Reasons() {}

    /** One or two sentences that name the cause, and not the file. */
    public static String of(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "There is no such file or folder.";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "There is already a file or folder of that name.";
        }
        if (failure instanceof AccessDeniedException) {
            return "Permission was denied.";
        }
        String given = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        String reason = Objects.requireNonNullElse(given, "The system gave no reason");
        return reason.endsWith(".") ? reason : reason + ".";
    }
}
