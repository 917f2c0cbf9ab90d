package nuthatch.ide.startup.restore;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.ide.model.workspace.ScriptedUser;
import nuthatch.ide.model.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two windows that were opened on the same state. */
class KeptBreakpointsTest {
    private static final BreakpointRule CONDITIONAL = new BreakpointRule(true, "a > 1", "", "");

    private final ManualTasks tasks = new ManualTasks();

    @TempDir
    Path home;

    @Test
    void eachKeepsTheOthersBreakpointsInOneFile() {
        Breakpoints earlier = openWindow();
        List.of(1, 2).forEach(line -> earlier.put(onLine(line)));
        Breakpoints first = openWindow();
        Breakpoints second = openWindow();

        first.put(onLine(3));
        first.remove(onLine(1));
        first.put(onLine(2).with(CONDITIONAL));
        tasks.settle();
        second.put(onLine(4));
        tasks.settle();
        first.put(onLine(5));

        assertThat(openWindow().all()).containsExactly(onLine(2).with(CONDITIONAL), onLine(3), onLine(4), onLine(5));
    }

    @Test
    void removingTheLastOfOnesOwnLeavesTheOthers() {
        Breakpoints first = openWindow();
        Breakpoints second = openWindow();

        first.put(onLine(1));
        second.put(onLine(2));
        tasks.settle();
        first.remove(onLine(1));

        assertThat(openWindow().all()).containsExactly(onLine(2));
    }

    @Test
    void aFunctionsRuleAndTheThrowsHaveTheChangesOfBoth() {
        Breakpoints first = openWindow();
        Breakpoints second = openWindow();

        first.put(new StopPoint.OnCall("update", CONDITIONAL));
        first.throwFilters().set(Set.of());
        second.put(new StopPoint.OnCall("update", new BreakpointRule(true, "", "3", "")));
        second.throwFilters().set(Set.of(ThrowFilter.UNCAUGHT, ThrowFilter.CAUGHT));

        Breakpoints later = openWindow();
        assertThat(later.withoutLine())
                .containsExactly(new StopPoint.OnCall("update", new BreakpointRule(true, "a > 1", "3", "")));
        assertThat(later.throwFilters().get()).containsExactly(ThrowFilter.CAUGHT);
    }

    private Breakpoint onLine(int line) {
        return new Breakpoint(new Origin.OnDisk(home.resolve("a.nut")), line);
    }

    private Breakpoints openWindow() {
        tasks.settle();
        var user = new ScriptedUser();
        var workspace = new Workspace(tasks, user, user);
        var breakpoints = new Breakpoints(workspace);
        KeptBreakpoints.keep(breakpoints, workspace, new UserStorage(new Folders(home, home), tasks).state());
        return breakpoints;
    }
}
