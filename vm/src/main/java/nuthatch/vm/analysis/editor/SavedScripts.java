package nuthatch.vm.analysis.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.FileStamp;

/**
 * The saved scripts of a project at one moment.
 *
 * @param snapshots by their real paths
 * @param stamps those that the files had before they were read
 * @param complete false before the first scan, and if there were too many files
 */
record SavedScripts(
        Map<Path, ScriptSnapshot> snapshots,
        Map<Path, FileStamp> stamps,
        List<Config> configs,
        ModuleNames names,
        boolean complete) {
    /**
     * What has been found out about the names of modules. It holds while the same files exist under the same
     * configurations, so it outlasts a save.
     *
     * @param files the file that each name means
     * @param best by a script's folder, the best name for each file
     */
    record ModuleNames(Map<AnalysisSession.Asked, Optional<Path>> files, Map<Path, Map<Path, Optional<String>>> best) {
        ModuleNames() {
            this(new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
        }
    }

    static SavedScripts none() {
        return new SavedScripts(Map.of(), Map.of(), List.of(), new ModuleNames(), false);
    }
}
