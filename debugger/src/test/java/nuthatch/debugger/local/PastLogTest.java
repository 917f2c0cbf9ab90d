package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.runtime.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PastLogTest extends SessionFixture {
    private static final String HEADING = "So far, this log point would have printed:\n";
    private static final String SUMMING = """
            local sum = 0
            function add(n) {
              sum += n // @add
            }
            for (local i = 1; i <= 6; i++) {
              if (i == 5)
                println("half") // @start
              add(i)
            }
            """;

    /** Sets a log point in place of all breakpoints, and gives what its scan writes. */
    private String logPast(String label, Trigger trigger) {
        return logPast(session.setLineBreakpoints(
                new SourceId.File(script), List.of(new BreakpointSpec.Line(line(label), trigger))));
    }

    private String logPast(CompletableFuture<List<BreakpointStatus>> set) {
        output.setLength(0);
        await(session.logPast(Set.of(await(set).get(0).id())));
        return output.toString();
    }

    private static Trigger log(String message) {
        return new Trigger("", "", message);
    }

    private static String past(String... lines) {
        return Stream.of(lines).map(line -> "[past] " + line + "\n").collect(Collectors.joining("", HEADING, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''    | '' | 1:0 2:1 3:3 4:6
            n > 2 | '' | 3:3 4:6
            ''    | %2 | 2:1 4:6
            n > 1 | 2  | 3:3
            """)
    void theConditionAndTheHitCountAreHonoured(String condition, String hits, String lines) {
        debug(SUMMING);
        assertThat(logPast("add", new Trigger(condition, hits, "{n}:{sum}"))).isEqualTo(past(lines.split(" ")));
        expectStop("start");
    }

    @Test
    void theRunGoesOnAsIfNothingHadHappened() {
        debug(SUMMING);
        Stop before = stop;
        assertThat(logPast("add", log("{sum += 100}"))).isEqualTo(past("100", "101", "103", "106"));
        assertThat(expectStop().timeline()).isEqualTo(before.timeline());
        output.setLength(0);
        resumeToExit(0);
        assertThat(output).hasToString("half\n110\n115\n");
    }

    @Test
    void theLineOfThePauseHasBeenReached() {
        debug(SUMMING);
        assertThat(logPast("start", log("at {i}"))).isEqualTo(past("at 5"));
    }

    @Test
    void afterTheEndAndFromThePastTheWholeRunCounts() {
        await(session.keepFinishedRuns());
        script(SUMMING);
        start();
        expectExit(0);
        assertThat(logPast("add", log("{n}"))).isEqualTo(past("1", "2", "3", "4", "5", "6"));
        assertThat(nextEvent()).isEqualTo(new Exit(0, Ending.REPLAYED));

        await(session.goTo(0));
        Stop first = expectStop();
        var onCall = new BreakpointSpec.Function("add", new Trigger("n > 4", "", "add({n})"));
        assertThat(logPast(session.setFunctionBreakpoints(List.of(onCall)))).isEqualTo(past("add(5)", "add(6)"));
        assertThat(expectStop().timeline()).isEqualTo(first.timeline());
    }

    @Test
    void aLogPointFollowsItsLineBackPastAnEdit() throws IOException {
        debug(SUMMING + "print(sum) // @end\n");
        evaluate("sum = 100");
        script(Files.readString(script).replace("function add(n) {", "\n\nfunction add(n) {\n  n *= 2"));
        await(session.applyEdits(Map.of(), true));
        expectStop("start");
        breakAt("end");
        resumeTo("end");
        assertThat(logPast("add", new Trigger("n > 3", "", "{n}:{sum}"))).isEqualTo(past("4:6", "10:100", "12:110"));
    }

    @Test
    void silenceAndAFailingConditionAreReported() {
        debug(SUMMING);
        assertThat(logPast("add", new Trigger("n > 9", "", "{n}")))
                .isEqualTo("So far, this log point would have printed nothing.\n");
        expectStop("start");
        assertThat(logPast("add", new Trigger("1 / (n - 2) > 0", "", "{n}")))
                .isEqualTo(past("The condition `1 / (n - 2) > 0` has failed: integer division by zero", "3"));
    }

    @Test
    void ofManyLinesTheFirstAndTheLastAreWritten() {
        debug("""
                for (local i = 1; i <= 3000; i++)
                  assert(i) // @body
                print(1) // @start
                """);
        assertThat(logPast("body", log("{i}")))
                .hasLineCount(1002)
                .contains("[past] 500\n… 2,000 more. A condition or a hit count picks among them.\n[past] 2501\n")
                .endsWith("[past] 3000\n");
    }
}
