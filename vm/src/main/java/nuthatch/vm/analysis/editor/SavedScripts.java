package nuthatch.vm.analysis.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nuthatch.vm.project.Config;

/**
 * The saved scripts of a project at one moment.
 *
 * @param snapshots by their real paths
 * @param complete false before the first scan, and if there were too many files
 */
record SavedScripts(Map<Path, ScriptSnapshot> snapshots, List<Config> configs, boolean complete) {
    static final SavedScripts NONE = new SavedScripts(Map.of(), List.of(), false);
}
