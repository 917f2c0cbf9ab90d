package nuthatch.ide.debugging.launch;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.project.FileNames;
import org.jspecify.annotations.Nullable;

/** The script that is started in place of the active one. Each folder remembers its own. */
public final class PinnedScript {
    private final ObservableValue<@Nullable Path> folder;
    private final Store.Table<String> byFolder;
    private final ReadOnlyObjectWrapper<@Nullable Path> script = new ReadOnlyObjectWrapper<>();

    public PinnedScript(Workspace workspace, Store state) {
        folder = workspace.folderProperty();
        byFolder = state.pathTable("pinnedScripts", String.class);
        folder.subscribe(now -> script.set(
                now == null
                        ? null
                        : Optional.ofNullable(byFolder.entries().get(now.toString()))
                                .flatMap(FileNames::parse)
                                .orElse(null)));
        workspace.files().onMove(this::follow);
    }

    /** Holds null if none is pinned. */
    ObservableValue<@Nullable Path> script() {
        return script.getReadOnlyProperty();
    }

    /** Null unpins. */
    void set(@Nullable Path file) {
        script.set(file);
        Path home = folder.getValue();
        if (home != null && file != null) {
            byFolder.put(home.toString(), file.toString());
        } else if (home != null) {
            byFolder.remove(home.toString());
        }
    }

    private void follow(Path from, Optional<Path> to) {
        Path file = script.get();
        if (file != null && file.startsWith(from)) {
            set(to.map(moved -> moved.resolve(from.relativize(file))).orElse(null));
        }
    }
}
