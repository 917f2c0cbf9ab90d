package nuthatch.debugger.local;

import static nuthatch.debugger.session.Step.INTO;
import static nuthatch.debugger.session.Step.OUT;
import static nuthatch.debugger.session.Step.OVER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.Test;

class SteppingTest extends SessionFixture {
    @Test
    void endsInTheCallerOnTheCallingLineWithTheResult() {
        debug("""
                function half(n) {
                  let result = n / 2 // @body
                  return result // @return
                }
                let a = half(8) // @start
                let b = half(a) // @second
                println(b) // @last
                """);
        step(INTO, "body");
        step(OVER, "return", "start");
        assertThat(local("(returned)").value()).isEqualTo("4");
        step(OVER, "second");
        step(INTO, "body");
        step(OUT, "second");
        step(OVER, "last");
        await(session.step(OVER));
        expectExit(0);
    }

    @Test
    void staysWithItsFrameThroughRecursion() {
        script("""
                function sum(n) {
                  let rest = n > 0 ? sum(n - 1) : 0 // @recurse
                  return rest + n // @after
                }
                sum(4)
                """);
        breakAt("recurse", when("n == 3"));
        start();
        expectStop("recurse");
        step(OVER, "after");
        assertThat(peek("n")).isEqualTo("3");
        step(OUT, "recurse");
        assertThat(peek("n")).isEqualTo("4");
    }

    @Test
    void aTailCallIsSteppedOverOrInto() {
        debug("""
                function down(n) {
                  if (n == 0) // @test
                    return "ground"
                  return down(n - 1) // @tail
                }
                let where = down(5) // @start
                """);
        step(INTO, "test", "tail", "test");
        assertThat(peek("n")).isEqualTo("4");
        step(OVER, "tail", "start");
        assertThat(local("(returned)").value()).isEqualTo("\"ground\"");
    }

    @Test
    void aLineOfSeveralStatementsIsOneStepAndALoopStopsEachRound() {
        debug("""
                local a = 1; a++; if (a > 1) a++ // @start
                foreach (item in [1, 2]) { // @head
                  a += item // @body
                }
                for (local i = 0; i < 2; i++) a += i // @short
                println(a) // @last
                """);
        step(OVER, "head", "body", "head", "body", "head", "short", "short", "short", "last");
    }

    @Test
    void entersAMetamethodAndComesBackToItsBranch() {
        debug("""
                class Size {
                  function _cmp(_) {
                    return 1 // @compare
                  }
                }
                if (Size() < Size()) // @start
                  println("less")
                println("done") // @last
                """);
        step(INTO, "compare");
        step(OVER, "start", "last");
    }

    @Test
    void intoVisitsEachCallbackAndOverLeavesThem() {
        debug("""
                function twice(x) {
                  return x * 2 // @callback
                }
                let all = [1, 2, 3].map(twice) // @start
                println(all[2]) // @last
                """);
        step(INTO, "callback", "callback");
        assertThat(frameNames()).containsExactly("twice", "map", "__main__");
        assertThat(peek("x")).isEqualTo("2");
        step(OVER, "start", "last");
    }

    @Test
    void overAYieldWaitsForThatGeneratorAndOutGoesToItsResumer() {
        debug("""
                function letters(name) {
                  yield 1 // @first
                  yield 2 // @second
                  yield 3
                }
                let one = letters("one"), other = letters("other")
                resume one // @start
                resume other
                resume other
                resume one // @again
                """);
        step(INTO, "first");
        step(OVER, "second");
        assertThat(peek("name")).isEqualTo("\"one\"");
        step(OUT, "again");
    }

    @Test
    void aGeneratorThatEndsAfterItsLastYieldStopsInTheResumer() {
        debug("""
                function once() {
                  yield 1 // @start
                }
                foreach (value in once()) // @loop
                  println(value)
                """);
        step(OVER, "loop");
        assertThat(output).hasToString("1\n");
    }

    @Test
    void staysInItsThreadAcrossSuspendAndEndsInTheWaker() {
        debug("""
                function work(name) {
                  suspend() // @start
                  println(name) // @resumed
                }
                let one = newthread(work), other = newthread(work)
                one.call("one")
                other.call("other")
                other.wakeup()
                one.wakeup() // @wake
                """);
        assertThat(stop.threadId()).isNotEqualTo(ScriptThread.MAIN);
        step(OVER, "resumed");
        assertThat(output).hasToString("other\n");
        step(OVER, "wake");
        assertThat(stop.threadId()).isEqualTo(ScriptThread.MAIN);
    }

    @Test
    void anotherThreadCanBeStepped() {
        debug("""
                function work() {
                  println("a") // @start
                  println("b")
                }
                newthread(work).call()
                println("c") // @after
                """);
        await(session.step(OVER, ScriptThread.MAIN));
        expectStop("after");
    }

    @Test
    void aThrowEndsTheStepInTheClauseThatCatchesIt() {
        debug("""
                function fail() {
                  throw "no" // @start
                }
                function pass() { fail(); println("unreached") }
                try { pass() } catch (e) { println(e) } // @catch
                """);
        step(OVER, "catch");
        assertThat(local("e").value()).isEqualTo("\"no\"");
    }

    @Test
    void aBreakpointInterruptsAStepButNotFromTheLineBeingSteppedOver() {
        script("""
                function inner() {
                  return 1 // @inner
                }
                let all = [1, 2].map(@(x) x + 1) // @map
                inner() // @call
                println("end")
                """);
        breakAt("inner", "map");
        start();
        expectStop("map");
        step(OVER, "call", "inner");
        assertThat(stop.reason()).isEqualTo(Stop.Reason.BREAKPOINT);
        resumeToExit(0);
    }

    @Test
    void instructionsAreSteppedAlongTheListing() {
        debug("""
                function add(a, b) { return a + b }
                let sum = add(1, 2) // @start
                println(sum)
                """);
        Bytecode code = await(session.bytecode(stop.frame().id()));
        List<String> visited = new ArrayList<>();
        while (stop.frame().name().equals("__main__")) {
            visited.add(code.operations().get(stop.frame().position()).text());
            await(session.step(Step.INTO_INSTRUCTION));
            expectStop();
        }
        assertThat(visited).containsExactly("%4, %5 = add, this", "%6 = 1", "%7 = 2", "sum = %4(%5, %6, %7)");
        assertThat(await(session.bytecode(stop.frame().id())).operations().get(0))
                .isEqualTo(new Bytecode.Operation("Add", "%4 = a + b", 1));
    }

    @Test
    void runsToALineOnce() {
        debug("""
                local n = 0 // @start
                while (n < 3) {
                  n++ // @body
                }
                """);
        await(session.runTo(new SourceId.File(script), line("body")));
        expectStop("body");
        resumeToExit(0);
    }
}
