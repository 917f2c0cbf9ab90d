package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.PastIsProtected;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.session.Timeline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoingBackTest extends SessionFixture {
    private Timeline timeline() {
        return Objects.requireNonNull(stop.timeline());
    }

    @Test
    void aStepBackPassesOverCallsAndEndsAtTheStart() {
        debug("""
                local sum = 0 // @first
                function add(n) { // @declare
                  for (local i = 0; i < n; i++)
                    sum += 1
                }
                add(50000) // @call
                println(sum) // @start
                """);
        assertThat(back(ReverseStep.STEP, "call").inPast()).isTrue();
        assertThat(local("sum").value()).isEqualTo("0");
        assertThat(back(ReverseStep.STEP, "declare", "first", "first").reason()).isEqualTo(Reason.ENTRY);
        step(Step.OVER, "declare", "call", "start");
        assertThat(stop.inPast()).isFalse();
        assertThat(local("sum").value()).isEqualTo("50000");
    }

    @Test
    void aStepBackMarksOnlyTheSlotsThatItChanges() {
        debug("""
                function work(kept) {
                  local swapped = {}
                  swapped = {} // @swap
                  return swapped // @start
                }
                println(work([]))
                """);
        back(ReverseStep.STEP, "swap");
        List<FrameSlots> stack = await(session.stack(stop.threadId(), 0, 2)).items();
        assertThat(stack.stream().flatMap(frame -> frame.slots().stream()).filter(FrameSlots.Slot::changed))
                .extracting(slot -> slot.variable().name())
                .containsExactly("swapped");
    }

    @Test
    void fromAFirstLineAStepBackGoesToTheCallerAndNotToAnEarlierCall() {
        script("""
                function twice(n) {
                  let result = n * 2 // @first
                  return result // @last
                }
                println(twice(1) + twice(2)) // @call
                """);
        breakAt("last", when("n == 2"));
        start();
        expectStop("last");
        back(ReverseStep.STEP, "first", "call");
        resumeTo("last");
        back(ReverseStep.OUT, "call");
    }

    @Test
    void theCallerMayHaveLeftByATailCall() {
        script("""
                function spin() { for (local i = 0; i < 1000; i++) {} }
                function last(n) {
                  spin() // @spin
                  return n // @last
                }
                function down(n) {
                  if (n > 0) // @test
                    return down(n - 1) // @again
                  return last(spin() ?? 1) // @tail
                }
                let sum = down(1) + last(2) // @call
                """);
        breakAt("last");
        start();
        expectStop("last");
        back(ReverseStep.OUT, "tail");
        back(ReverseStep.STEP, "test", "again", "test", "call");
        resumeTo("last");
        resumeTo("last");
        breakAt();
        back(ReverseStep.STEP, "spin", "call");
    }

    @Test
    void aStepBackStaysWithItsGenerator() {
        debug("""
                function count() {
                  yield 1 // @yield
                  yield 2 // @start
                }
                foreach (n in count())
                  println(n)
                """);
        back(ReverseStep.STEP, "yield");
        resumeToExit(0);
        assertThat(output).hasToString("1\n2\n");
    }

    @Test
    void aDataBreakpointOutlivesTheRemakingOfItsObject() {
        debug("""
                let unused = 0 // @first
                let box = { n = 0 } // @make
                box.n = 1 // @one
                println(box.n) // @start
                """);
        watch(local("box.n"));
        back(ReverseStep.CONTINUE, "one", "make", "first");
        resumeTo("make");
        assertThat(resumeTo("one").reason()).isEqualTo(Reason.DATA_BREAKPOINT);
    }

    @Test
    void aDataBreakpointOnALocalIgnoresEarlierCalls() {
        script("""
                function work(n) { // @first
                  local total = 0 // @declare
                  total += n // @add
                  return total // @return
                }
                work(1)
                work(2)
                """);
        breakAt("return", when("n == 2"));
        start();
        expectStop("return");
        breakAt();
        watch(local("total"));
        back(ReverseStep.CONTINUE, "add", "declare", "first");
        resumeTo("declare");
        assertThat(local("n").value()).isEqualTo("2");
        resumeTo("add");
    }

    @Test
    void hitCountsAndLogPointsActOnce() {
        script("""
                for (local i = 0; i < 5; i++) {
                  let a = i // @count
                  let b = i // @log
                }
                println("end") // @end
                """);
        await(session.setLineBreakpoints(
                new SourceId.File(script),
                List.of(
                        new BreakpointSpec.Line(line("count"), new Trigger("", "3", "")),
                        new BreakpointSpec.Line(line("log"), new Trigger("", "", "{i}")),
                        new BreakpointSpec.Line(line("end"), Trigger.ALWAYS))));
        start();
        expectStop("count");
        resumeTo("end");
        back(ReverseStep.CONTINUE, "count");
        assertThat(local("i").value()).isEqualTo("2");
        await(session.back(ReverseStep.CONTINUE));
        expectStop();
        resumeTo("count");
        resumeTo("end");
        assertThat(output).hasToString("0\n1\n2\n3\n4\n");
    }

    /** The two lines share a tick, so only their order tells whether the round's hit has been counted. */
    @ParameterizedTest
    @CsvSource({"before, 3", "count, 2", "after, 2"})
    void aNewFutureCountsHitsOnFromWhereItStarts(String label, int skipped) {
        script("""
                for (local i = 0; i < 20; i++) {
                  let a = i // @before
                  let b = i // @count
                  let c = i // @after
                }
                """);
        BreakpointSpec.Line eighth = new BreakpointSpec.Line(line("count"), new Trigger("", "8", ""));
        await(session.setLineBreakpoints(new SourceId.File(script), List.of(eighth)));
        start();
        expectStop("count");
        await(session.setLineBreakpoints(
                new SourceId.File(script), List.of(eighth, new BreakpointSpec.Line(line(label), when("i == 2")))));
        back(ReverseStep.CONTINUE, label);
        evaluate("i += " + skipped);
        resumeTo("count");
        assertThat(peek("i")).isEqualTo(String.valueOf(7 + skipped));
    }

    @Test
    void aNewFutureTakesBackTheHitsOfAThreadThatIsAboutToWake() {
        script("""
                local round = 0
                let worker = newthread(function() {
                  while (true) {
                    suspend()
                    round++ // @count
                  }
                })
                worker.call()
                while (round < 9)
                  worker.wakeup() // @wake
                """);
        breakAt("count", new Trigger("", "3", ""));
        start();
        expectStop("count");
        await(session.back(ReverseStep.STEP, ScriptThread.MAIN));
        expectStop("wake");
        evaluate("round += 4");
        resumeTo("count");
        assertThat(peek("round")).isEqualTo("6");
    }

    @Test
    void breakpointsHoldInAModuleThatIsCompiledAgain() {
        var module = write("lib.nut", "local n = 1\nn++\nreturn n");
        debug("""
                let n = require("lib.nut")
                println(n) // @start
                """);
        write("lib.nut", "return 9");
        await(session.setLineBreakpoints(
                new SourceId.File(module), List.of(new BreakpointSpec.Line(2, Trigger.ALWAYS))));
        await(session.back(ReverseStep.CONTINUE));
        assertThat(expectStop().frame().line()).isEqualTo(2);
        assertThat(local("n").value()).isEqualTo("1");
        resumeToExit(0);
        assertThat(output).hasToString("2\n");
    }

    @Test
    void goingBackStopsAtCaughtThrowsIfAskedTo() {
        debug("""
                try {
                  throw "oops" // @throw
                } catch (e) {}
                println(1) // @start
                """);
        await(session.setThrowFilters(Set.of(ThrowFilter.CAUGHT)));
        assertThat(back(ReverseStep.CONTINUE, "throw").reason()).isEqualTo(Reason.CAUGHT_THROW);
    }

    @Test
    void aFileIsAppendedToOnceAndTheClockGivesWhatItGave() throws IOException {
        debug("""
                let io = require("io") // @first
                let time = require("datetime").clock()
                let log = io.file("log.txt", "ab")
                log.writestring("once")
                log.close()
                println("done") // @start
                """);
        String time = local("time").value();
        back(ReverseStep.CONTINUE, "first");
        breakAt("start");
        resumeTo("start");
        assertThat(local("time").value()).isEqualTo(time);
        resumeToExit(0);
        assertThat(Files.readString(folder.resolve("log.txt"))).isEqualTo("once");
    }

    @Test
    void aChangeIsPartOfTheHistory() {
        debug("""
                let box = { n = 1 } // @first
                box.n *= 2 // @start
                println(box.n) // @print
                """);
        await(session.assign(local("box.n").id(), "[21][0]", Session.CURRENT_FRAME));
        step(Step.OVER, "print");
        whoSet(local("box.n"), "start");
        assertThat(whoSet(local("box.n"), "start").description()).contains("changed in the debugger");
        back(ReverseStep.CONTINUE, "first");
        resumeToExit(0);
        assertThat(output).hasToString("42\n");
    }

    @Test
    void onlyARealChangeOfThePastStartsANewFuture() {
        debug("""
                local n = 1
                println(n) // @print
                println("end") // @start
                """);
        await(session.protectFuture());
        back(ReverseStep.STEP, "print");
        assertThat(evaluate("[n, 2].map(@(x) x * 2).len()")).isEqualTo("2");
        assertThatThrownBy(() -> evaluate("n = 5")).hasCauseInstanceOf(PastIsProtected.class);
        assertThat(peek("n")).isEqualTo("1");
        await(session.discardFuture());
        evaluate("n = 5");
        resumeToExit(0);
        assertThat(output).hasToString("1\n5\nend\n");
    }

    @Test
    void marksLeadToTheirMoments() {
        debug("""
                foreach (word in ["a", "b"])
                  println(word) // @print
                return 0 // @start
                """);
        List<Timeline.Mark> marks = timeline().marks();
        assertThat(marks)
                .extracting(Timeline.Mark::kind)
                .containsExactly(Timeline.Kind.OUTPUT, Timeline.Kind.OUTPUT, Timeline.Kind.BREAKPOINT);
        await(session.goTo(marks.get(0).moment()));
        expectStop("print");
        assertThat(peek("word")).isEqualTo("\"a\"");
        await(session.goTo(marks.get(2).moment()));
        assertThat(expectStop("start").inPast()).isFalse();
    }

    @Test
    void theOldestPastGoesToKeepTheBudget() {
        long budget = 1 << 20;
        await(session.setHistoryBudget(budget));
        debug("""
                let { clock } = require("datetime")
                while (clock() < 0.5) {}
                println("end") // @start
                """);
        assertThat(timeline().truncated()).isTrue();
        await(session.back(ReverseStep.CONTINUE));
        assertThat(expectStop().reason()).isEqualTo(Reason.ENTRY);
        resumeToExit(0);
    }

    /** The condition makes it a search of hours. */
    @Test
    void aLongSearchShowsItsProgressAndACancelledOneComesBack() {
        debug("""
                let slow = @() array(100000, 0).contains(1)
                local n = 0
                for (local i = 0; i < 3000000; i++)
                  n++ // @count
                println(n) // @start
                """);
        breakAt("count", when("slow()"));
        await(session.back(ReverseStep.CONTINUE));
        assertThat(await(progress)).isBetween(0.0, 1.0);
        await(session.cancelSeek());
        assertThat(expectStop("start").reason()).isEqualTo(Reason.PAUSE);
        assertThat(stop.inPast()).isFalse();
        assertThat(peek("n")).isEqualTo("3000000");
    }

    /** The script's clock spreads its work over several checkpoints, which the way forward then skips to. */
    @Test
    void aWatchedObjectIsFoundAgainAfterALeapOverItsMaking() {
        debug("""
                let { clock } = require("datetime") // @first
                function wait() { for (local until = clock() + 0.1; clock() < until;) array(1000) }
                let box = { n = 0 }
                box.n = 1 // @one
                wait()
                box.n = 2 // @two
                wait()
                println(box.n) // @start
                box.n = 3 // @three
                """);
        back(ReverseStep.CONTINUE, "first");
        breakAt("one");
        resumeTo("one");
        breakAt();
        watch(local("box.n"));
        await(session.goTo(Long.MAX_VALUE));
        expectStop("start");
        back(ReverseStep.CONTINUE, "two");
        await(session.goTo(Long.MAX_VALUE));
        expectStop("start");
        resumeTo("three");
    }
}
