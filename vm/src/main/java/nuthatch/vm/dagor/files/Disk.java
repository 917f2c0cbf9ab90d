package nuthatch.vm.dagor.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static nuthatch.vm.dagor.binding.GamePaths.succeeds;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;

/**
 * Makes, copies and removes the files and folders that scripts name. Each method says whether it has succeeded, and is
 * only to be called inside an effect.
 */
record Disk(Host host) {
    boolean fileExists(String name) {
        return GamePaths.existingFile(host, name).isPresent();
    }

    boolean folderExists(String name) {
        return existingFolder(name).isPresent();
    }

    private Optional<Path> existingFolder(String name) {
        return GamePaths.candidates(host, name).stream()
                .filter(Files::isDirectory)
                .findFirst();
    }

    /** Makes a folder. As in the engine, it also succeeds if a file of that name exists. */
    boolean makeFolder(String name) {
        return name.isEmpty()
                || GamePaths.applyToFirst(host, name, folder -> {
                    if (!Files.exists(folder)) {
                        Files.createDirectories(folder);
                    }
                });
    }

    /** Makes the folder that a file would lie in, unless there is one already, even in a base path. */
    boolean makeFolderOf(String name) {
        String folder = name.substring(0, Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        return !name.isEmpty() && (folderExists(folder) || makeFolder(folder));
    }

    boolean writeFile(String name, String bytes) {
        return makeFolderOf(name) && GamePaths.write(host, name, bytes);
    }

    boolean removeFile(String name) {
        return GamePaths.applyToFirst(host, name, Files::delete);
    }

    /**
     * Removes a folder with all in it. It follows no link, and refuses the working folder and those that contain it.
     */
    boolean removeFolder(String name) {
        Path working = host.world().workingFolder().toAbsolutePath().normalize();
        return existingFolder(name)
                .filter(folder -> !working.startsWith(folder.toAbsolutePath().normalize()))
                .map(folder -> succeeds(folder, Disk::removeTree))
                .orElse(false);
    }

    private static void removeTree(Path folder) throws IOException {
        for (Path path : tree(folder, Comparator.reverseOrder())) {
            Files.delete(path);
        }
    }

    boolean copyFile(String source, String target) {
        return GamePaths.existingFile(host, source)
                .map(file -> makeFolderOf(target) && GamePaths.applyToFirst(host, target, copy -> copy(file, copy)))
                .orElse(false);
    }

    /**
     * Copies a file by writing into the target, which therefore keeps its permissions and links. The target cannot be a
     * folder.
     */
    private static void copy(Path source, Path target) throws IOException {
        if (!Files.isReadable(source) || !Files.isRegularFile(source)) {
            throw new IOException("cannot read " + source);
        } else if (!Files.exists(target) || !Files.isSameFile(source, target)) {
            try (OutputStream stream = Files.newOutputStream(target)) {
                Files.copy(source, stream);
            }
            Files.setLastModifiedTime(target, Files.getLastModifiedTime(source));
        }
    }

    /** As in the engine, a source that does not exist counts as empty. */
    boolean copyFolder(String source, String target) {
        Path folder = existingFolder(source).orElse(null);
        if (folder == null) {
            return folderExists(target) || makeFolder(target);
        }
        return existingFolder(target)
                .map(known -> succeeds(known, copy -> copyTree(folder, copy)))
                .orElseGet(() -> GamePaths.applyToFirst(host, target, copy -> copyTree(folder, copy)));
    }

    /** The source is listed first, so the target may lie inside it. */
    private static void copyTree(Path source, Path target) throws IOException {
        Path real = source.toRealPath();
        for (Path path : tree(real, Comparator.naturalOrder())) {
            Path copy = target.resolve(real.relativize(path));
            if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
                copy(path, copy);
            } else if (!Files.isDirectory(copy)) {
                Files.createDirectories(copy);
            }
        }
    }

    /** Renames a folder or a file. A folder that cannot be renamed, as when the target exists, is copied and removed. */
    boolean moveFolder(String source, String target) {
        List<Path> sources = GamePaths.candidates(host, source);
        Path moved = sources.stream().filter(Files::exists).findFirst().orElse(null);
        List<Path> targets = GamePaths.candidates(host, target);
        if (moved == null || targets.isEmpty()) {
            return false;
        }
        Path beside = targets.get(Math.min(sources.indexOf(moved), targets.size() - 1));
        return succeeds(beside, renamed -> Files.move(moved, renamed, StandardCopyOption.ATOMIC_MOVE))
                || succeeds(beside, copy -> moveByCopying(moved, copy));
    }

    /** Refuses if one lies in the other, since removing the source would then take copies with it. */
    private static void moveByCopying(Path source, Path target) throws IOException {
        Path real = source.toRealPath();
        Path existing = target.toAbsolutePath();
        while (existing.getParent() != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        boolean overlap = existing.toRealPath().startsWith(real)
                || (Files.exists(target) && real.startsWith(target.toRealPath()));
        if (overlap || !Files.isDirectory(source, NOFOLLOW_LINKS)) {
            throw new IOException("cannot move " + source + " to " + target);
        }
        copyTree(source, target);
        removeTree(source);
    }

    private static List<Path> tree(Path folder, Comparator<Path> order) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted(order).toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }
}
