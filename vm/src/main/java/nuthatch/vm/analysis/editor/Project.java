package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.analysis.exports.ModuleIndex;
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
    final Abridger abridger = new Abridger();

    private final @Nullable Path folder;
    private volatile SavedScripts index = SavedScripts.NONE;
    private @Nullable Crawl lastCrawl;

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
        Crawl crawl = new Crawl(folder, openFiles);
        Crawl last = lastCrawl;
        if (last != null && last.scripts.equals(crawl.scripts) && last.configFiles.equals(crawl.configFiles)) {
            return false;
        }
        Map<Path, Draft> drafts = new TreeMap<>(index.drafts());
        drafts.keySet()
                .removeIf(file -> last == null || !Objects.equals(last.scripts.get(file), crawl.scripts.get(file)));
        List<Path> unread = crawl.scripts.keySet().stream()
                .filter(file -> !drafts.containsKey(file))
                .toList();
        int done = 0;
        for (Path file : unread) {
            try {
                Draft draft = Draft.read(file);
                draft.summary();
                drafts.put(file, draft);
            } catch (IOException unreadable) {
                // No script can require it either.
            }
            progress.reached(++done, unread.size());
        }
        lastCrawl = crawl;
        index = new SavedScripts(drafts, crawl.configs, crawl.isComplete());
        return true;
    }

    /**
     * Begins a question. It does not wait for a refresh that is under way.
     *
     * @param unsaved these count in place of their files
     */
    public Inquiry inquire(Collection<Draft> unsaved) {
        return new Inquiry(new Studies(this, index, unsaved));
    }
}
