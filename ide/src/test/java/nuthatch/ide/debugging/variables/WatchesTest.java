package nuthatch.ide.debugging.variables;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.ManualTasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchesTest {
    private final ManualTasks tasks = new ManualTasks();

    @TempDir
    Path home;

    @Test
    void twoWindowsKeepEachOthersWatches() {
        openWindow().add("old");
        Watches first = openWindow();
        Watches second = openWindow();

        first.replace("old", "a");
        second.add("b");

        assertThat(openWindow().all().getValue()).containsExactly("a", "b");
    }

    private Watches openWindow() {
        tasks.settle();
        return new Watches(new UserStorage(new Folders(home, home), tasks).state());
    }
}
