package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.analysis.exports.ModuleIndex;
import nuthatch.vm.project.Config;
import org.jspecify.annotations.Nullable;

/**
 * The scripts in a folder and in all that it mounts. Keep one for as long as the folder is open. Any number of threads
 * may use it, each with a Java stack like a VM's. It runs no script.
 */
public final class Project {
    /** Hears how many of the scripts that are new or changed have been read. */
    @FunctionalInterface
    public interface Progress {
        void reached(int done, int total);
    }

    final Path workingFolder;
    final Library library;
    final ModuleIndex modules;
    final BodyElider elider = new BodyElider();

    private final @Nullable Path folder;
    private volatile SavedScripts index = SavedScripts.none();
    private @Nullable ProjectScan lastScan;

    /**
     * Reads nothing yet.
     *
     * @param folder null if none is open
     * @param library what the host offers every script
     */
    public Project(@Nullable Path folder, Library library) {
        this.folder = folder;
        this.library = library;
        workingFolder = requireNonNullElse(folder, Path.of("")).toAbsolutePath();
        modules = new ModuleIndex(workingFolder);
    }

    /**
     * Brings the index into step with the disk, reading only what has changed, and says whether anything has.
     *
     * @param openFiles their projects are taken in too
     */
    public synchronized boolean refresh(List<Path> openFiles, Progress progress) {
        ProjectScan scan = new ProjectScan(folder, openFiles);
        ProjectScan last = lastScan;
        if (last != null && last.scripts.equals(scan.scripts) && last.configFiles.equals(scan.configFiles)) {
            return false;
        }
        Map<Path, ScriptSnapshot> snapshots = new TreeMap<>(index.snapshots());
        snapshots
                .keySet()
                .removeIf(file -> last == null || !Objects.equals(last.scripts.get(file), scan.scripts.get(file)));
        List<Path> unread = scan.scripts.keySet().stream()
                .filter(file -> !snapshots.containsKey(file))
                .toList();
        int done = 0;
        for (Path file : unread) {
            try {
                ScriptSnapshot snapshot = ScriptSnapshot.read(file);
                snapshot.summary();
                snapshots.put(file, snapshot);
            } catch (IOException unreadable) {
                // No script can require it either.
            }
            progress.reached(++done, unread.size());
        }
        boolean sameFiles = last != null
                && last.scripts.keySet().equals(scan.scripts.keySet())
                && last.configFiles.equals(scan.configFiles);
        lastScan = scan;
        modules.forgetGlobals();
        index = new SavedScripts(
                snapshots,
                new HashMap<>(scan.scripts),
                scan.configs,
                sameFiles ? index.names() : new SavedScripts.ModuleNames(),
                scan.isComplete());
        return true;
    }

    /**
     * Begins a question. It does not wait for a refresh that is under way.
     *
     * @param unsaved these count in place of their files
     */
    public ProjectAnalysis analysis(Collection<ScriptSnapshot> unsaved) {
        return new ProjectAnalysis(session(unsaved));
    }

    /** Every {@code .sqconfig} that the last refresh came across. */
    public List<Config> configs() {
        return index.configs();
    }

    /** Whether a script is the project's own, rather than one that it mounts from elsewhere. Takes a real path. */
    boolean isInFolder(Path file) {
        return folder != null && file.startsWith(workingFolder);
    }

    AnalysisSession session(Collection<ScriptSnapshot> unsaved) {
        return new AnalysisSession(this, index, unsaved);
    }
}
