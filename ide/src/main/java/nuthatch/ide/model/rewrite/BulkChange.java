package nuthatch.ide.model.rewrite;

import java.util.List;

/**
 * All that one command changes.
 *
 * @param command in words that can begin a sentence, as "A rename"
 */
public record BulkChange(String command, List<Rewrite> inTabs, FileChanges inFiles) {
    public int count() {
        return inTabs.size() + inFiles.count();
    }

    public BulkChange inverse(String undoingCommand) {
        return new BulkChange(
                undoingCommand, inTabs.stream().map(Rewrite::inverse).toList(), inFiles.inverse());
    }
}
