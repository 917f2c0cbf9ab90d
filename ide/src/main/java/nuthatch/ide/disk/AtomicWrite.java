package nuthatch.ide.disk;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;

/** Writes beside a file and then renames, so that a reader, or a crash, finds all of the old bytes or all of the new. */
public final class AtomicWrite {
    private AtomicWrite() {}

    /** Writes through symbolic links, keeps the file's permissions, and returns its real path. */
    public static Path replace(Path path, byte[] bytes) throws IOException {
        Path target = realTarget(path);
        Path temporary = target.resolveSibling(".nuthatch-" + UUID.randomUUID() + ".tmp");
        try {
            if (Files.exists(target)) {
                requireWritable(target);
                cloneWithAttributes(target, temporary);
            }
            Files.write(temporary, bytes);
            try (FileChannel written = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            return Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** A copy is the one portable way to give a new file all the attributes of an old one. */
    private static void cloneWithAttributes(Path original, Path clone) throws IOException {
        Files.copy(original, clone, StandardCopyOption.COPY_ATTRIBUTES);
        var posix = Files.getFileAttributeView(clone, PosixFileAttributeView.class);
        if (posix == null) {
            return;
        }
        // Where a copy cannot keep the owner, as with a teammate's file, it gives up on these two as well.
        PosixFileAttributes wanted = Files.readAttributes(original, PosixFileAttributes.class);
        PosixFileAttributes copied = posix.readAttributes();
        if (!copied.owner().equals(wanted.owner())) {
            posix.setGroup(wanted.group());
        }
        if (!copied.permissions().equals(wanted.permissions())) {
            posix.setPermissions(wanted.permissions());
        }
    }

    private static Path realTarget(Path path) throws IOException {
        try {
            return path.toRealPath();
        } catch (NoSuchFileException e) {
            return Files.isSymbolicLink(path)
                    ? realTarget(path.resolveSibling(Files.readSymbolicLink(path)))
                    : path.resolveSibling(".").toRealPath().resolve(path.getFileName());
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
