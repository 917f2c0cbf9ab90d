package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.CodeEditing;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.WriteList;
import nuthatch.debugger.session.WriteList.Author;
import nuthatch.debugger.session.WriteList.Entry;
import nuthatch.debugger.session.WriteList.Place;
import nuthatch.debugger.session.WriteList.Range;
import nuthatch.vm.runtime.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WritesTest extends SessionFixture {
    private static final String SCORING = """
            local score = 0
            let hero = { hp = 10 }
            function hit(n) {
              hero.hp -= n
              score += n
            }
            for (local i = 1; i <= 3; i++) {
              hit(i) // @call
              println(score)
            }
            score = "over"
            println(score) // @start
            """;

    private WriteList listed;

    /** Each write as its value, and its line or author. */
    private String writes(DebugVariable variable) {
        return describe(session.writes(variable.id(), Range.ALL));
    }

    private String describe(CompletableFuture<Optional<WriteList>> scan) {
        Stop before = stop;
        listed = await(scan).orElseThrow();
        expectBackAt(before);
        return listed.entries().stream()
                .map(write -> write.value() + "@" + (write.author() == Author.SCRIPT ? write.line() : write.author()))
                .collect(Collectors.joining(" "));
    }

    private void expectBackAt(Stop before) {
        assertThat(expectStop())
                .extracting(
                        Stop::reason,
                        Stop::description,
                        Stop::breakpoints,
                        Stop::timeline,
                        at -> at.frame().line())
                .containsExactly(
                        before.reason(),
                        before.description(),
                        before.breakpoints(),
                        before.timeline(),
                        before.frame().line());
    }

    private Stop goToWrite(long number) {
        await(session.goToWrite(number));
        return expectStop();
    }

    private void edit(String from, String to) throws IOException {
        script(Files.readString(script).replace(from, to));
        assertThat(await(session.applyEdits(Map.of(), true))).isInstanceOf(CodeEditing.Applied.class);
        expectStop();
    }

    @Test
    void eachWriteHasItsValueAndLineAndCanBeGoneTo() {
        debug(SCORING);
        assertThat(writes(local("hero.hp"))).isEqualTo("10@2 9@4 7@4 4@4");
        assertThat(listed.name()).isEqualTo("hero.hp");
        assertThat(writes(local("score"))).isEqualTo("0@1 1@5 3@5 6@5 \"over\"@11");
        assertThat(listed.entries()).extracting(Entry::asNumber).startsWith(0.0, 1.0, 3.0, 6.0);
        assertThat(listed.entries().get(1).function()).isEqualTo("hit");

        for (Entry write : listed.entries()) {
            assertThat(goToWrite(write.number()).frame().line()).isEqualTo(write.line());
            assertThat(peek("score")).isEqualTo(write.value());
            assertThat(await(session.placeAmongWrites())).isEqualTo(new Place(write.number(), false));
        }
        assertThat(stop.description()).isEqualTo("score: 6 → \"over\"");
        resumeToExit(0);
        assertThat(output).hasToString("1\n3\n6\nover\n");
    }

    @Test
    void fromThePastTheListReachesThePresent() {
        debug(SCORING);
        breakAt("call", when("i == 2"));
        back(ReverseStep.CONTINUE, "call");
        assertThat(writes(local("score"))).isEqualTo("0@1 1@5 3@5 6@5 \"over\"@11");
        assertThat(await(session.placeAmongWrites()).passed()).isEqualTo(2);
        assertThat(writes(local("i"))).isEqualTo("1@7 2@7 3@7 4@7");
        assertThat(peek("[i, score]")).isEqualTo("[2, 1]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            function f(n) {;n++;return n // @start;};f(1 + 6)                                              | n      | 7@2 8@2
            for (local i = 0~ i < 3~ i++) {;local x = i;x *= 2;if (i == 2);print(x) // @start;}            | x      | 2@2 4@3
            function f(n) {;local x = n;if (n > 0) f(n - 1);x += 10;if (n == 1);print(x) // @start;};f(2)  | x      | 1@2 11@4
            local x = 1;x = 1;x = 1;print(x) // @start                                                     | x      | 1@1 1@2 1@3
            function g(n) {;yield n;n += 1;yield n;print(n) // @start;};foreach (v in g(5)) {}             | n      | 5@7 6@3
            let a = [3, 1];a[0] = 5;a.sort();a.clear();a.append(2);print(a) // @start                      | a.[0]  | 3@1 5@2 1@3 (absent)@4 2@5
            let t = {};t.k <- 1;t.$rawdelete("k");t.k <- 2.5;print(t) // @start                            | t.k    | 1@2 (absent)@3 2.5@4
            class C {;v = 1;constructor() { this.v = 2 };};C();let c = C();c.v++;print(c) // @start        | c.v    | 1@6 2@3 3@7
            let a = [1, 2];a.apply(function(n) {;if (n == 2) a[0] = 9;return n * 5;});print(a) // @start   | a.[0]  | 1@1 5@2 9@3
            foreach (v in [1, 1, 2]);if (v == 2);print(v) // @start                                        | v      | null@1 1@1 1@1 2@1
            function g() { yield 1~ yield 1~ yield 2 };foreach (v in g());if (v == 2);print(v) // @start   | v      | null@2 1@2 1@2 2@2
            local x = 1;try { let f = @() x++~ f()~ throw 0 } catch (e) { x *= 5 };print(x) // @start      | x      | 1@1 2@2 10@2
            local x = 1;try { x = x / 0 } catch (e) {};x = 2;print(x) // @start                            | x      | 1@1 2@3
            """)
    void onlyTheWritesOfThisVeryVariableAreListed(String lines, String path, String expected) {
        debug(lines.replace(';', '\n').replace('~', ';') + "\n");
        assertThat(writes(local(path))).isEqualTo(expected);
    }

    @Test
    void aClosedVariableIsFollowedFromItsDeclaration() {
        script("""
                function counter(start) {
                  local n = start
                  n *= 10
                  return function() {
                    n++
                    return n // @read
                  }
                }
                let a = counter(1), b = counter(2)
                a(); b(); a(); b()
                """);
        breakAt("read", when("n == 22"));
        start();
        expectStop("read");
        assertThat(writes(free("n"))).isEqualTo("2@2 20@3 21@5 22@5");
    }

    @Test
    void changesByTheUserAreListedAndMakeAListOutdated() {
        script(SCORING);
        breakAt("call");
        start();
        expectStop("call");
        assertThat(writes(local("score"))).isEqualTo("0@1");
        evaluate("score = 100");
        assertThat(await(session.placeAmongWrites()).outdated()).isTrue();
        resumeTo("call");

        assertThat(describe(session.writesAgain(Range.ALL))).isEqualTo("0@1 100@DEBUGGER 101@5");
        assertThat(goToWrite(2).description()).isEqualTo("score was changed in the debugger here");
        evaluate("score = 5");
        assertThat(refusal(session.goToWrite(3))).contains("a new future");
    }

    @Test
    void writesOnBothSidesOfAnEditHaveTheLinesOfTheirOwnTexts() throws IOException {
        script("""
                local sum = 0
                function twice(n) {
                  return 2 * n
                }
                sum += twice(1)
                println(sum) // @start
                sum += twice(2)
                println(sum) // @end
                """);
        breakAt("start");
        start();
        expectStop("start");
        edit("local sum", "// A new line.\nlocal sum");
        edit("sum += twice(2)", "local more = 50\nsum += more");
        breakAt("end");
        resumeTo("end");

        assertThat(writes(local("sum"))).isEqualTo("0@1 2@5 52@9");
        assertThat(listed.entries())
                .extracting(write -> write.source().text().contains("more"))
                .containsExactly(false, false, true);
        assertThat(writes(local("more"))).isEqualTo("50@8");
    }

    @Test
    void aThrowAndAReturnedValueAreStillShownAfterwards() {
        debug("""
                local n = 1
                function make() {
                  return [n++] // @start
                }
                make() // @call
                throw { n } // @throw
                """);
        step(Step.OUT, "call");
        assertThat(writes(local("n"))).isEqualTo("1@1 2@3");
        assertThat(local("(returned)").value()).isEqualTo("[1]");
        resumeTo("throw");
        assertThat(writes(local("n"))).isEqualTo("1@1 2@3");
        assertThat(stop.thrown().value()).contains("n = 2");
    }

    @Test
    void aListCanBeMadeAgainAfterTheEnd() {
        await(session.keepFinishedRuns());
        script(SCORING);
        breakAt("call", when("i == 1"));
        start();
        expectStop("call");
        assertThat(writes(local("hero.hp"))).isEqualTo("10@2");
        resumeToExit(0);

        assertThat(await(session.writesAgain(Range.ALL)).orElseThrow().total()).isEqualTo(4);
        assertThat(nextEvent()).isEqualTo(new Exit(0, Ending.REPLAYED));
        goToWrite(3);
        assertThat(writes(free("hero.hp"))).isEqualTo("10@2 9@4 7@4 4@4");
        assertThat(output).hasToString("1\n3\n6\nover\n");
    }

    @Test
    void aLongListKeepsItsEndsAndPeaksAndAnyPartCanBeHadInFull() {
        debug("""
                let t = { v = 0 }
                for (local i = 2; i <= 60000; i++)
                  t.v = i == 12345 ? -1 : i == 23456 ? 999 : i % 7
                print(t) // @start
                """);
        writes(local("t.v"));
        assertThat(listed.total()).isEqualTo(60_000);
        assertThat(listed.thinned()).isTrue();
        assertThat(listed.entries().stream().map(Entry::number).toList())
                .hasSizeBetween(WriteList.MOST / 4, WriteList.MOST)
                .isSorted()
                .contains(1L, 12_345L, 23_456L, 59_001L, 59_002L, 60_000L);

        assertThat(describe(session.writesAgain(new Range(12_344, 12_346)))).isEqualTo("3@3 -1@3 5@3");
        assertThat(listed.thinned()).isFalse();
        goToWrite(12_345);
        assertThat(peek("i")).isEqualTo("12345");
    }

    @Test
    void whatTheMainLoopComputesIsListedToo() {
        script("""
                from "frp" import Watched, Computed
                from "dagor.workcycle" import setInterval
                let hp = Watched(1)
                let twice = Computed(@() 2 * hp.get())
                twice.subscribe(@(value) value)
                setInterval(0.1, function() {
                  if (hp.get() == 4)
                    print(twice) // @start
                  hp.set(hp.get() + 1)
                })
                """);
        breakAt("start");
        session.start(Launch.of(script).withFrames(100), Mode.DEBUG);
        expectStop("start");
        assertThat(writes(free("hp"))).isEqualTo("1@3 2@9 3@9 4@9");
        assertThat(writes(free("twice"))).endsWith("2@4 4@HOST 6@HOST 8@HOST");
        goToWrite(listed.total() - 1);
        assertThat(await(session.placeAmongWrites()).passed()).isEqualTo(listed.total() - 1);
    }

    @Test
    void whereTheOldestPastIsLostTheListStartsWithTheValueThere() {
        await(session.setHistoryBudget(1));
        debug("""
                let t = { v = 7 }
                while (true) {
                  for (local i = 0; i < 1000000; i++) {}
                  print(t) // @start
                }
                """);
        breakAt("start");
        while (!stop.timeline().truncated()) {
            resumeTo("start");
        }
        assertThat(writes(local("t.v"))).isEqualTo("7@UNKNOWN");
    }

    @Test
    void dataBreakpointsAndHitCountsGoOnAsBefore() {
        script(SCORING);
        breakAt("call", new BreakpointSpec.Trigger("", "%2", ""));
        start();
        expectStop("call");
        watch(local("score"));
        await(session.resume());
        assertThat(expectStop().description()).isEqualTo("score: 1 → 3");
        assertThat(writes(free("hero.hp"))).isEqualTo("10@2 9@4 7@4");
        await(session.resume());
        assertThat(expectStop().description()).isEqualTo("score: 3 → 6");
    }

    @Test
    void aScriptThatWaitsForInputWaitsAgain() {
        script("""
                local n = 1
                n += require("io").stdin.readn('b')
                return n
                """);
        start();
        assertThat(nextEvent()).isEqualTo(INPUT_WANTED);
        await(session.pause());
        expectStop();
        assertThat(writes(local("n"))).isEqualTo("1@1");
        await(session.resume());
        assertThat(nextEvent()).isEqualTo(INPUT_WANTED);
        await(session.input("A"));
        expectExit(66);
    }

    @Test
    void aCancelledScanComesBackWithNothing() {
        debug("""
                local n = 0
                while (n < 5000000) n++
                print(n) // @start
                """);
        Stop before = stop;
        CompletableFuture<Optional<WriteList>> scan = session.writes(local("n").id(), Range.ALL);
        await(session.cancelSeek());
        assertThat(await(scan)).isEmpty();
        expectBackAt(before);
        assertThat(peek("n")).isEqualTo("5000000");
    }
}
