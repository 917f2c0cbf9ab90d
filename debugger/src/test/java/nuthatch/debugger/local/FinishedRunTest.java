package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.ThrowFilter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Going back into a run that is over. */
class FinishedRunTest extends SessionFixture {
    @BeforeEach
    void keepRuns() {
        await(session.keepFinishedRuns());
    }

    private void finish(String code, int status) {
        script(code);
        start();
        expectExit(status);
    }

    @Test
    void itsOutputLeadsBackAndAReplayEndsWithoutRepeatingAnything() {
        finish("""
                foreach (word in ["a", "b"])
                  println(word) // @print
                return 3
                """, 3);
        assertThat(evaluate("1 + 1")).isEqualTo("2");
        for (String word : new String[] {"a", "b"}) {
            await(session.goTo(kept.marks().get(word.charAt(0) - 'a').moment()));
            assertThat(expectStop("print").inPast()).isTrue();
            assertThat(peek("word")).contains(word);
            await(word.equals("a") ? session.resume() : session.goTo(Long.MAX_VALUE));
            assertThat(nextEvent()).isEqualTo(new Exit(3, Ending.REPLAYED));
        }
        assertThat(output).hasToString("a\nb\n");
    }

    @Test
    void aStepBackGoesToTheLastLineAndABreakpointSetAfterwardsHolds() {
        finish("""
                local n = 0
                for (local i = 0; i < 1000; i++)
                  n += i // @add
                println(n) // @last
                """, 0);
        await(session.back(ReverseStep.STEP));
        expectStop("last");
        await(session.resume());
        assertThat(nextEvent()).isEqualTo(new Exit(0, Ending.REPLAYED));
        breakAt("add", when("i == 5"));
        await(session.back(ReverseStep.CONTINUE));
        expectStop("add");
        assertThat(peek("n")).isEqualTo("10");
    }

    @Test
    void oneThatHasDiedCanBeMendedAndWritesToItsFileAgain() throws IOException {
        await(session.setThrowFilters(Set.of()));
        finish("""
                let log = require("io").file("log.txt", "ab")
                local word = null
                log.writestring("first ")
                log.writestring(word.toupper()) // @crash
                """, 1);
        await(session.setThrowFilters(Set.of(ThrowFilter.UNCAUGHT)));
        await(session.back(ReverseStep.CONTINUE));
        expectStop("crash");
        await(session.back(ReverseStep.STEP));
        expectStop("crash");
        evaluate("word = \"second\"");
        resumeToExit(0);
        assertThat(Files.readString(folder.resolve("log.txt"))).isEqualTo("first SECOND");
    }

    @Test
    void aNewFuturePrintsOnBothChannels() {
        finish("""
                local word = "old"
                print(word); error(word) // @print
                """, 0);
        back(ReverseStep.STEP, "print");
        evaluate("word = \"new\"");
        resumeToExit(0);
        assertThat(output).hasToString("oldoldnewnew");
    }

    @Test
    void aStopOrAnotherRunEndsItWithoutASecondExit() {
        finish("return 1", 1);
        finish("return 2", 2);
        session.stop();
        assertThat(refusal(session.back(ReverseStep.STEP))).isEqualTo("no script is running");
        finish("return 3", 3);
    }
}
