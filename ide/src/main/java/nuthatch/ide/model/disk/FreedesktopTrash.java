package nuthatch.ide.model.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import nuthatch.vm.project.FileNames;

/** The trash of Linux desktops, as the FreeDesktop.org Trash specification 1.0 lays it out. */
record FreedesktopTrash(Path home) implements Trash {
    private static final int STICKY = 01000;
    /** In characters of up to four bytes, so that a number and a suffix still fit in a name. */
    private static final int LONGEST_NAME = 56;

    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT);

    static FreedesktopTrash ofUser() {
        Path data = Optional.ofNullable(System.getenv("XDG_DATA_HOME"))
                .flatMap(FileNames::parse)
                .filter(Path::isAbsolute)
                .orElseGet(() -> Path.of(System.getProperty("user.home"), ".local/share"));
        return new FreedesktopTrash(data.resolve("Trash"));
    }

    /** Nothing is copied: each disk has a trash of its own. */
    @Override
    public void put(Path path) throws IOException {
        Path top = topOfDisk(requireNonNull(path.getParent()));
        if (top.equals(topOfDisk(createPrivate(home).toRealPath()))) {
            move(path, home, escaped(path));
        } else {
            move(path, trashAt(top), escaped(path).substring(escaped(top).length() + 1));
        }
    }

    private static void move(Path path, Path trash, String origin) throws IOException {
        Path files = createPrivate(trash.resolve("files"));
        Path infos = createPrivate(trash.resolve("info"));
        String stem = String.valueOf(path.getFileName()).replaceFirst("(?s)(.{" + LONGEST_NAME + "}).+", "$1");
        for (int number = 1; ; number++) {
            String name = number == 1 ? stem : stem + "." + number;
            Path info = infos.resolve(name + ".trashinfo");
            if (!Files.exists(files.resolve(name), NOFOLLOW_LINKS) && claim(info)) {
                try {
                    Files.writeString(
                            info,
                            "[Trash Info]\nPath=" + origin + "\nDeletionDate="
                                    + DATE.format(LocalDateTime.now(ZoneId.systemDefault())) + "\n");
                    Files.move(path, files.resolve(name), StandardCopyOption.ATOMIC_MOVE);
                    return;
                } catch (IOException failure) {
                    Files.delete(info);
                    throw failure;
                }
            }
        }
    }

    /** Whoever creates the file that describes an entry has its name. */
    private static boolean claim(Path info) throws IOException {
        try {
            Files.createFile(info);
            return true;
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
    }

    /** In the folder that an administrator has made for all users, if that is safe to use. */
    private static Path trashAt(Path top) throws IOException {
        Object user = Files.getAttribute(Path.of("/proc/self"), "unix:uid");
        Path shared = top.resolve(".Trash");
        boolean usable = Files.isDirectory(shared, NOFOLLOW_LINKS)
                && Files.isWritable(shared)
                && ((int) Files.getAttribute(shared, "unix:mode") & STICKY) != 0;
        Path trash = createPrivate(usable ? shared.resolve(user.toString()) : top.resolve(".Trash-" + user));
        if (!Files.getAttribute(trash, "unix:uid", NOFOLLOW_LINKS).equals(user)) {
            throw new IOException("The trash of its disk belongs to someone else.");
        }
        return trash;
    }

    private static Path topOfDisk(Path folder) throws IOException {
        Path parent = folder.getParent();
        return parent != null && Files.getAttribute(parent, "unix:dev").equals(Files.getAttribute(folder, "unix:dev"))
                ? topOfDisk(parent)
                : folder;
    }

    private static Path createPrivate(Path folder) throws IOException {
        return Files.isDirectory(folder)
                ? folder
                : Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    private static String escaped(Path path) {
        return path.toUri().getRawPath().replaceFirst("/$", "");
    }
}
