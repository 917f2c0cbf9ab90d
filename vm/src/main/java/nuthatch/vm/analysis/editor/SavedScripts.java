package nuthatch.vm.analysis.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nuthatch.vm.project.Config;

/**
 * The saved scripts of a project at one moment.
 *
 * @param drafts by their real paths
 * @param complete false before the first crawl, and if there were too many files
 */
record SavedScripts(Map<Path, Draft> drafts, List<Config> configs, boolean complete) {
    static final SavedScripts NONE = new SavedScripts(Map.of(), List.of(), false);
}
