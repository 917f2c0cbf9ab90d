package nuthatch.ide.model.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** What would be deleted, in words for the user. */
record Deletion(Path path, String question, String detail) {
    /**
     * Reads the disk.
     *
     * @param shown the path in the file tree, which may go through a linked folder
     */
    static Deletion of(Path shown, Path real) throws IOException {
        BasicFileAttributes entry = Files.readAttributes(real, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        String elsewhere = shown.equals(real) ? "" : "It is in a linked folder, and is really " + real + ". ";
        return new Deletion(
                real,
                "Delete " + real.getFileName() + (entry.isDirectory() ? " and everything in it?" : "?"),
                elsewhere
                        + (entry.isSymbolicLink()
                                ? "The link goes to the trash, and what it leads to stays."
                                : "It goes to the trash, from where you can restore it."));
    }
}
