package nuthatch.ide.model.disk;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The files in and under a folder, without those in hidden folders such as {@code .git}.
 *
 * @param paths in the order of the alphabet
 * @param complete false if there were too many to list
 */
public record FolderFiles(List<Path> paths, boolean complete) {
    public static final int MOST = 200_000;

    /** Follows links, and passes over what it may not read. */
    public static FolderFiles of(Path folder) throws IOException {
        var paths = new ArrayList<Path>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                boolean hidden = !inner.equals(folder)
                        && String.valueOf(inner.getFileName()).startsWith(".");
                return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()) {
                    paths.add(file);
                }
                return paths.size() > MOST ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        });
        paths.sort(null);
        return new FolderFiles(List.copyOf(paths), paths.size() <= MOST);
    }
}
