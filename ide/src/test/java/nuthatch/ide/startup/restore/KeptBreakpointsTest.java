package nuthatch.ide.startup.restore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.ide.model.workspace.Restoring;
import nuthatch.ide.model.workspace.ScriptedUser;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two windows that were opened on the same state. */
class KeptBreakpointsTest {
    private static final BreakpointRule CONDITIONAL = new BreakpointRule(true, "a > 1", "", "");

    private final ManualTasks tasks = new ManualTasks();

    private final List<Workspace> workspaces = new ArrayList<>();
    private Path home;

    @BeforeEach
    void makeHome(@TempDir Path temporary) throws IOException {
        home = temporary.toRealPath();
    }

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

    /** They are on adjacent lines, so one that moves down lands where another has been. */
    @ParameterizedTest
    @CsvSource({"'', 1, 2", "'', 2, 1", "2, 1, 3", "1, 2, 3", "3, 2, 1", "1 2, 3, 4"})
    void linesInsertedAboveMoveEachBreakpointOnce(String shared, int ofFirst, int ofSecond) throws IOException {
        List<Integer> lines = Stream.of(shared.split(" "))
                .filter(line -> !line.isEmpty())
                .map(Integer::valueOf)
                .toList();
        openWindow().putAll(lines.stream().map(this::onLine).toList());
        Breakpoints first = openWindow();
        Breakpoints second = openWindow();
        showFileInEach();
        first.put(onLine(ofFirst));
        second.put(onLine(ofSecond));

        insertLine();
        insertLine();

        var expected = new ArrayList<>(List.of(onLine(ofFirst + 2), onLine(ofSecond + 2)));
        lines.forEach(line -> expected.add(onLine(line + 2)));
        assertThat(openWindow().all()).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void movingThoseOfTheFirstReleaseUndoesNoEditOrRemovalOfTheOtherWindow() throws IOException {
        var gson = new Gson();
        String rule = gson.toJson(BreakpointRule.ALWAYS);
        Files.writeString(home.resolve("state.json"), """
                {"version": 1, "breakpoints": {%s: {"lines": [{"line": 1, "rule": %s}, {"line": 2, "rule": %s}]}}}
                """.formatted(gson.toJson(file().toString()), rule, rule));
        Breakpoints first = openWindow();
        openWindow();
        showFileInEach();
        first.put(onLine(1).with(CONDITIONAL));
        first.remove(onLine(2));

        insertLine();

        assertThat(openWindow().all()).containsExactly(onLine(2).with(CONDITIONAL));
    }

    @Test
    void filesThatHaveShrunkReturnTogetherWithTheirBreakpoints() throws IOException {
        var files = new ArrayList<Origin.OnDisk>();
        for (String name : List.of("a.nut", "b.nut", "c.nut")) {
            files.add(new Origin.OnDisk(Files.writeString(home.resolve(name), "one()\ntwo()")));
        }
        openWindow().putAll(files.stream().map(file -> new Breakpoint(file, 9)).toList());
        Breakpoints next = openWindow();

        workspaces
                .get(1)
                .restoring()
                .openFiles(files.stream()
                        .map(file -> new Restoring.Tab(file.path(), UTF_8, Position.START, List.of()))
                        .toList());
        tasks.settle();

        List<Breakpoint> onLastLines =
                files.stream().map(file -> new Breakpoint(file, 1)).toList();
        assertThat(next.all()).isEqualTo(onLastLines);
        assertThat(openWindow().all()).isEqualTo(onLastLines);
    }

    private void showFileInEach() throws IOException {
        Files.writeString(file(), "a()\nb()\nc()\nd()\ne()\n");
        workspaces.forEach(workspace -> workspace.open(file()));
        tasks.settle();
    }

    /** The last window but one saves it, and the last follows the file. */
    private void insertLine() {
        Workspace editing = workspaces.get(workspaces.size() - 2);
        editing.active().orElseThrow().replace(Position.START, Position.START, "// Above.\n");
        editing.saveAll();
        tasks.settle();
        workspaces.get(workspaces.size() - 1).reloading().check();
        tasks.settle();
    }

    private Path file() {
        return home.resolve("a.nut");
    }

    private Breakpoint onLine(int line) {
        return new Breakpoint(new Origin.OnDisk(file()), line);
    }

    private Breakpoints openWindow() {
        tasks.settle();
        var user = new ScriptedUser();
        var workspace = new Workspace(tasks, user, user);
        workspaces.add(workspace);
        var breakpoints = new Breakpoints(workspace);
        KeptBreakpoints.keep(breakpoints, workspace, new UserStorage(new Folders(home, home), tasks).state());
        return breakpoints;
    }
}
