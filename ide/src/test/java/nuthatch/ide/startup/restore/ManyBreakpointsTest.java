package nuthatch.ide.startup.restore;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.model.document.Origin;
import org.junit.jupiter.api.Test;

/** Each change of the list costs as much as the list is long, so many breakpoints must make few changes. */
class ManyBreakpointsTest extends ResumingFixture {
    private int changes;

    @Test
    void tenThousandComeBackAndFollowTheirFolderInAFewChanges() throws IOException {
        open("old/0.nut", "\n".repeat(5_000));
        List<Breakpoint> stored = manyIn("old");
        KeptBreakpoints.keep(breakpoints, workspace, userData.state());
        breakpoints.putAll(stored);
        restart();
        breakpoints.all().addListener((ListChangeListener<Breakpoint>) change -> changes++);

        KeptBreakpoints.keep(breakpoints, workspace, userData.state());
        assertThat(new HashSet<>(breakpoints.all())).isEqualTo(new HashSet<>(stored));
        assertThat(changes).isOne();

        workspace.files().rename(folder.resolve("old"), folder.resolve("new"));
        tasks.settle();
        assertThat(new HashSet<>(breakpoints.all())).isEqualTo(new HashSet<>(manyIn("new")));
        assertThat(changes).isLessThan(5);
    }

    /** Half are in one file, and the rest in a file each. */
    private List<Breakpoint> manyIn(String subfolder) {
        return IntStream.range(0, 10_000)
                .mapToObj(index -> new Breakpoint(
                        new Origin.OnDisk(folder.resolve(subfolder).resolve((index < 5_000 ? 0 : index) + ".nut")),
                        index))
                .toList();
    }
}
