package nuthatch.ide.model.disk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Writes beside a file and then renames, so that a reader, or a crash, finds all of the old bytes or all of the new. A file
 * that may be written but cannot be replaced in that way is overwritten where it is.
 */
public final class SafeWrite {
    /** On Windows a rename fails while another program has the file open, which is often only for a moment. */
    private static final int RENAME_TRIES = 6;

    private static final Duration RENAME_PAUSE = Duration.ofMillis(50);

    @FunctionalInterface
    interface Rename {
        void move(Path from, Path to) throws IOException;
    }

    private SafeWrite() {}

    /**
     * Writes through symbolic links, keeps the file's owner, group and permissions, makes any folders that have gone, and
     * returns the file's real path.
     */
    public static Path replace(Path path, byte[] bytes) throws IOException {
        return replace(path, bytes, (from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    static Path replace(Path path, byte[] bytes, Rename rename) throws IOException {
        Path target = realTarget(path);
        if (Files.exists(target)) {
            requireWritable(target);
        }
        if (!swap(target, bytes, rename)) {
            Overwrite.inPlace(target, bytes);
        }
        return target;
    }

    /** False, with nothing changed, if another file cannot take the place of the one that is there. */
    private static boolean swap(Path target, byte[] bytes, Rename rename) throws IOException {
        boolean exists = Files.exists(target);
        Path temporary = TemporaryFiles.beside(target);
        try {
            if (exists && !(Files.isWritable(target.resolveSibling("")) && cloneWithAttributes(target, temporary))) {
                return false;
            }
            Files.write(temporary, bytes);
            try (FileChannel written = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            try {
                renamePatiently(temporary, target, rename);
                return true;
            } catch (FileSystemException refused) {
                if (exists) {
                    return false;
                }
                throw refused;
            }
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void renamePatiently(Path from, Path to, Rename rename) throws IOException {
        for (int tries = 1; tries < RENAME_TRIES; tries++) {
            try {
                rename.move(from, to);
                return;
            } catch (FileSystemException refused) {
                LockSupport.parkNanos(RENAME_PAUSE.toNanos());
            }
        }
        rename.move(from, to);
    }

    /**
     * A copy is the one portable way to give a new file all the attributes of an old one. It silently leaves out an owner
     * or a group that the user may not give, and the answer is then false.
     */
    private static boolean cloneWithAttributes(Path original, Path clone) throws IOException {
        Files.copy(original, clone, StandardCopyOption.COPY_ATTRIBUTES);
        var posix = Files.getFileAttributeView(clone, PosixFileAttributeView.class);
        if (posix == null) {
            return true;
        }
        PosixFileAttributes wanted = Files.readAttributes(original, PosixFileAttributes.class);
        PosixFileAttributes copied = posix.readAttributes();
        return copied.owner().equals(wanted.owner())
                && copied.group().equals(wanted.group())
                && copied.permissions().equals(wanted.permissions());
    }

    private static Path realTarget(Path path) throws IOException {
        try {
            return path.toRealPath();
        } catch (NoSuchFileException e) {
            if (Files.isSymbolicLink(path)) {
                return realTarget(path.resolveSibling(Files.readSymbolicLink(path)));
            }
            Path folder = requireNonNull(path.toAbsolutePath().getParent());
            // Making folders fails at a link to one.
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            return folder.toRealPath().resolve(path.getFileName());
        }
    }

    /** A rename would succeed on a read-only file, and an administrator may write to one, so its mark is asked for. */
    private static void requireWritable(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("It is not a regular file.");
        }
        var posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        boolean markedReadOnly = posix != null
                && !PosixFilePermissions.toString(posix.readAttributes().permissions())
                        .contains("w");
        if (markedReadOnly || !Files.isWritable(file)) {
            throw new IOException("It is read-only.");
        }
    }
}
