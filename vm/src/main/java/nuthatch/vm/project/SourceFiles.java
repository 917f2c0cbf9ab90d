package nuthatch.vm.project;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/** Finds and reads the files of scripts. */
public final class SourceFiles {
    /** The size of the largest file that is read. */
    private static final int MOST_MEGABYTES = 64;

    private SourceFiles() {}

    /**
     * Reads a script, without its byte order mark.
     *
     * @param name what messages and call stacks call it
     * @throws IOException with a message for the user, which names the file and the cause
     */
    public static Source read(Path file, String name) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new IOException(
                        attributes.isDirectory() ? "it is a folder, not a file" : "it is not a plain file");
            }
            if (attributes.size() > MOST_MEGABYTES << 20) {
                throw new IOException("it is larger than the limit of " + MOST_MEGABYTES + " MB");
            }
            return Source.ofFile(ByteStrings.fromText(name), Files.readAllBytes(file));
        } catch (IOException failure) {
            throw new IOException("cannot read " + name + ": " + cause(failure), failure);
        }
    }

    /**
     * The {@code .nut} files in a folder, to a depth, in order; hidden folders are passed over. Any other path stands for
     * itself.
     */
    public static List<Path> scriptsIn(Path path, int depth, Consumer<Path> onUnreadable) {
        return filesIn(path, depth, SourceFiles::hasScriptExtension, onUnreadable);
    }

    /** The same for files of another kind. */
    public static List<Path> filesIn(Path path, int depth, Predicate<Path> wanted, Consumer<Path> onUnreadable) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> files = new ArrayList<>();
        FileVisitor<Path> collector = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean hidden = !folder.equals(path) && isHidden(folder);
                return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && wanted.test(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!(failure instanceof FileSystemLoopException)) {
                    onUnreadable.accept(file);
                }
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), depth, collector);
        } catch (IOException failure) {
            onUnreadable.accept(path);
        }
        Collections.sort(files);
        return files;
    }

    public static boolean hasScriptExtension(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".nut");
    }

    /** Whether its own name begins with a dot. */
    public static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    /** Why the disk has refused, in words that do not name the file. */
    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "there is already a file or folder of that name";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null || reason.isEmpty() ? "the system gives no reason" : reason;
    }
}
