package nuthatch.vm.analysis.editor;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.DreyConfig;
import nuthatch.vm.project.FileStamp;
import nuthatch.vm.project.SourceFiles;
import org.jspecify.annotations.Nullable;

/** Finds the scripts in some folders, and in all that the {@code .sqconfig} files there mount or search. */
final class ProjectScan extends SimpleFileVisitor<Path> {
    /** Of any kind. A folder with more is a whole disk or home, and no project. */
    static final int MOST_FILES = 200_000;

    /** By their real paths. */
    final Map<Path, FileStamp> scripts = new TreeMap<>();

    /** The configurations, and the files that they include or run first. */
    final Map<Path, FileStamp> configFiles = new HashMap<>();

    final List<Config> configs = new ArrayList<>();

    private final Set<Path> visited = new HashSet<>();
    private final Deque<Path> roots = new ArrayDeque<>();
    private int files;

    /** Also takes in the whole project of the folder, and that of each of some other files. */
    ProjectScan(@Nullable Path folder, List<Path> others) {
        if (folder != null) {
            roots.add(folder);
        }
        Stream.concat(Stream.ofNullable(folder), others.stream())
                .flatMap(path -> Stream.ofNullable(Config.nearest(path).file()))
                .forEach(config -> roots.add(config.resolveSibling("")));
        // The one that counts may lie above all that is walked.
        Stream.concat(Stream.ofNullable(folder), others.stream())
                .flatMap(path -> Stream.ofNullable(DreyConfig.fileNearest(path)))
                .forEach(roots::add);
        while (!roots.isEmpty() && isComplete()) {
            walk(roots.remove());
        }
    }

    boolean isComplete() {
        return files <= MOST_FILES;
    }

    private void walk(Path root) {
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
        } catch (IOException vanished) {
            // What has gone meanwhile has no scripts, and the next scan finds the rest.
        }
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
        boolean hidden = !visited.isEmpty() && SourceFiles.isHidden(folder);
        return !hidden && visited.add(folder.toRealPath()) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        files++;
        FileStamp stamp = FileStamp.of(attributes);
        if (file.endsWith(Config.FILE_NAME)) {
            configFiles.put(file, stamp);
            follow(Config.nearest(file));
        } else if (file.endsWith(DreyConfig.FILE_NAME)) {
            configFiles.put(file, stamp);
        } else if (attributes.isRegularFile() && ScriptSnapshot.isScript(file)) {
            scripts.put(file.toRealPath(), stamp);
        }
        return isComplete() ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        return FileVisitResult.CONTINUE;
    }

    private void follow(Config config) {
        configs.add(config);
        roots.addAll(config.mounts().values());
        roots.addAll(config.basePaths());
        roots.addAll(config.preludeFiles());
        Stream.concat(config.includedFiles().stream(), config.preludeFiles().stream())
                .forEach(this::stamp);
    }

    private void stamp(Path file) {
        try {
            configFiles.put(file, FileStamp.of(file));
        } catch (IOException missing) {
            // Its coming will be a change.
        }
    }
}
