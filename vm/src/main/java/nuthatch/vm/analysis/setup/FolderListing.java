package nuthatch.vm.analysis.setup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.SourceFiles;

/** The scripts and stubs in a folder, by absolute paths. Hidden folders and unreadable ones are passed over. */
final class FolderListing extends SimpleFileVisitor<Path> {
    /** Of any kind. A folder with more is a whole disk or home, and no project. */
    private static final int MOST_FILES = 200_000;

    private final Path top;
    private final List<Path> scripts = new ArrayList<>();
    private final Set<Path> otherProjects = new HashSet<>();

    /** Scripts and stubs, by their names in small letters. */
    private final Map<String, List<Path>> byName = new HashMap<>();

    private int files;

    FolderListing(Path top) throws IOException {
        this.top = top;
        Files.walkFileTree(top, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
    }

    /** In order, and without those that a {@code .sqconfig} further down is for. */
    List<Path> ownScripts() {
        return scripts.stream()
                .filter(script -> Stream.iterate(script, path -> !top.equals(path), Path::getParent)
                        .noneMatch(otherProjects::contains))
                .sorted()
                .toList();
    }

    /** The folders from which a relative name, with slashes, leads to a script or a stub in any letter case. */
    Set<Path> foldersWith(String name) {
        List<String> parts = Stream.of(name.split("/", -1))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
        Set<Path> folders = new HashSet<>();
        String last = parts.isEmpty() ? "" : parts.get(parts.size() - 1);
        for (Path file : byName.getOrDefault(last.toLowerCase(Locale.ROOT), List.of())) {
            Path folder = file;
            int at = parts.size() - 1;
            while (at >= 0 && !folder.equals(top) && parts.get(at).equalsIgnoreCase(nameOf(folder))) {
                folder = requireNonNull(folder.getParent());
                at--;
            }
            if (at < 0) {
                folders.add(folder);
            }
        }
        return folders;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return !folder.equals(top) && SourceFiles.isHidden(folder)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        if (++files > MOST_FILES) {
            throw new IOException("it has more than %,d files; choose the folder of one project".formatted(MOST_FILES));
        }
        Path folder = file.resolveSibling("");
        boolean isScript = SourceFiles.hasScriptExtension(file);
        if (file.endsWith(Config.FILE_NAME)) {
            otherProjects.add(folder);
        } else if (attributes.isRegularFile() && (isScript || folder.endsWith(Stubs.FOLDER))) {
            byName.computeIfAbsent(nameOf(file).toLowerCase(Locale.ROOT), first -> new ArrayList<>())
                    .add(file);
            if (isScript) {
                scripts.add(file);
            }
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        if (file.equals(top)) {
            throw failure;
        }
        return FileVisitResult.CONTINUE;
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
