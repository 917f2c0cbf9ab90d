package nuthatch.ide.debugging.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.ide.model.workspace.WorkspaceFixture;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakpointsTest extends WorkspaceFixture {
    private final Breakpoints breakpoints = new Breakpoints(workspace);
    private Document document;

    @BeforeEach
    void setOneOnTheSecondLine() throws IOException {
        document = open("a.nut", "zero\n  one\ntwo\n");
        breakpoints.toggle(document, 1);
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 2", "1, 0, 2", "1, 2, 2", "1, 3, 1", "1, 5, 1", "2, 0, 1"})
    void itStaysWithTheStartOfItsCodeWhenALineIsBroken(int line, int column, int expected) {
        insert(document, line, column, "\n");

        assertThat(lines()).containsExactly(expected);
    }

    @Test
    void undoBringsBackThoseThatADeletionMerged() {
        breakpoints.toggle(document, 2);

        document.replace(Position.START, new Position(3, 0), "");
        assertThat(lines()).containsExactly(0);

        document.undo();
        assertThat(lines()).containsExactly(1, 2);
    }

    @Test
    void oneToggleClearsALineWhereTwoHaveMet() {
        breakpoints.toggle(document, 2);
        document.replace(new Position(1, 5), new Position(2, 0), "");

        breakpoints.toggle(document, 1);

        assertThat(lines()).isEmpty();
    }

    @Test
    void itOutlivesItsTabOnTheLineThatItHasInTheFile() {
        insert(document, 0, 0, "saved\n");
        workspace.save(document);
        tasks.settle();
        insert(document, 0, 0, "discarded\n");
        user.willAnswer(Prompts.Unsaved.DISCARD);
        workspace.close(document);
        assertThat(lines()).containsExactly(2);

        insert(open(folder.resolve("a.nut")), 0, 0, "\n");
        assertThat(lines()).containsExactly(3);
    }

    @Test
    void itFollowsItsDocumentToANewFile() {
        user.willAnswer(folder.resolve("b.nut"));
        workspace.saveAs(document);
        tasks.settle();

        assertThat(breakpoints.all()).containsExactly(new Breakpoint(new Origin.OnDisk(folder.resolve("b.nut")), 1));
    }

    @Test
    void oneInAnUntitledTextGoesWithIt() {
        Document untitled = workspace.create("untitled", "a");
        breakpoints.toggle(untitled, 0);
        assertThat(lines()).containsExactly(1, 0);

        workspace.close(untitled);
        assertThat(lines()).containsExactly(1);
    }

    @Test
    void itsRuleGoesWhereverItGoes() {
        var rule = new BreakpointRule(false, "n > 1", "%2", "n is {n}");
        breakpoints.put(new Breakpoint(document.origin(), 1, rule));
        breakpoints.move(breakpoints.all().get(0), 2);
        workspace.close(document);
        insert(open(folder.resolve("a.nut")), 0, 0, "\n");

        assertThat(breakpoints.all()).containsExactly(new Breakpoint(document.origin(), 3, rule));
        assertThat(breakpoints.inFiles()).containsExactly(new Breakpoint(document.origin(), 2, rule));
    }

    @Test
    void itDoesNotMoveOntoAnother() {
        breakpoints.toggle(document, 2);

        breakpoints.move(breakpoints.all().get(0), 2);

        assertThat(lines()).containsExactly(1, 2);
    }

    @Test
    void aFunctionHasOneBreakpointAtMost() {
        var disabled = new StopPoint.OnCall("f", BreakpointRule.ALWAYS.enabled(false));
        breakpoints.put(new StopPoint.OnCall("f", BreakpointRule.ALWAYS));
        breakpoints.put(disabled);

        assertThat(breakpoints.withoutLine()).containsExactly(disabled);
    }

    private List<Integer> lines() {
        return breakpoints.all().stream().map(Breakpoint::line).toList();
    }
}
