package nuthatch.debugger.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.SourceId;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;

class BreakpointTableTest {
    private static final Path PATH = SourceId.identity(Path.of("main.nut"));
    private static final SourceId FILE = new SourceId.File(PATH);
    private static final Source FIRST = new Source("main.nut", "a()\nb()\n");
    private static final Source SECOND = new Source("main.nut", "x()\na()\nb()\n");
    private static final Source THIRD = new Source("main.nut", "x()\ny()\na()\nb()\n");

    private final BreakpointTable table = new BreakpointTable();

    @Test
    void aBreakpointFollowsItsLineIntoEveryTextThatRuns() {
        breakAt(2);
        table.textChanged(FIRST, SECOND, FILE);
        table.textChanged(SECOND, THIRD, FILE);
        assertThat(List.of(FIRST, SECOND, THIRD)).map(text -> lineIn(text, 2)).containsExactly(2, 3, 4);
        table.textChanged(THIRD, FIRST, FILE);
        assertThat(lineIn(FIRST, 2)).isEqualTo(2);
    }

    @Test
    void laterBreakpointsAreInTheTextThatRunsThen() {
        table.textChanged(FIRST, SECOND, FILE);
        breakAt(3);
        assertThat(lineIn(SECOND, 3)).isEqualTo(3);
        table.textChanged(SECOND, FIRST, FILE);
        assertThat(lineIn(FIRST, 3)).isEqualTo(2);
    }

    private void breakAt(int line) {
        table.setLines(FILE, null, List.of(new BreakpointSpec.Line(line, BreakpointSpec.Trigger.ALWAYS)));
    }

    private int lineIn(Source running, int asked) {
        EditedLines edit =
                table.linesIn(LoadedSource.ofFile(running, PATH, PATH)).get(1).edit();
        return (edit == null ? Optional.of(asked) : edit.inRunning(asked)).orElseThrow();
    }
}
