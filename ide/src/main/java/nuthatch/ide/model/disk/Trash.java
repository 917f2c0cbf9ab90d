package nuthatch.ide.model.disk;

import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the desktop keeps deleted files, for the user to restore. */
@FunctionalInterface
public interface Trash {
    /** Moves a file, a folder or a link there. After a failure it is still where it was. */
    void put(Path path) throws IOException;

    static Trash ofSystem() {
        return System.getProperty("os.name").equals("Linux") ? FreedesktopTrash.ofUser() : Trash::putThroughDesktop;
    }

    /** Java can do this on Windows and macOS. */
    private static void putThroughDesktop(Path path) throws IOException {
        boolean moved = Files.exists(path)
                && Desktop.isDesktopSupported()
                && Desktop.getDesktop().isSupported(Desktop.Action.MOVE_TO_TRASH)
                && Desktop.getDesktop().moveToTrash(path.toFile());
        if (!moved) {
            throw new IOException("The system does not take it.");
        }
    }
}
