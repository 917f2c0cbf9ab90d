package nuthatch.debugger.local;

import static nuthatch.debugger.session.Step.OUT;
import static nuthatch.debugger.session.Step.OVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.Test;

class AsyncTest extends SessionFixture {
    @Test
    void aStepOverAnAwaitStaysWithItsTask() {
        script("""
                from "async" import Future
                async function load(name, gate) {
                  await gate // @await
                  println(name) // @after
                }
                let slow = Future(), fast = Future()
                async function main() {
                  let tasks = [load("slow", slow), load("fast", fast)]
                  fast.resolve()
                  await tasks[1]
                  slow.resolve()
                  await tasks[0]
                  println("done") // @done
                }
                main()
                """);
        breakAt("await", when("name == \"slow\""));
        start();
        expectStop("await");
        assertThat(await(session.threads()))
                .extracting(ScriptThread::kind, ScriptThread::name)
                .containsExactly(
                        tuple(ScriptThread.Kind.MAIN, "main"),
                        tuple(ScriptThread.Kind.ASYNC_TASK, "main"),
                        tuple(ScriptThread.Kind.ASYNC_TASK, "load"));
        step(OVER, "after");
        assertThat(output).hasToString("fast\n");
        step(OUT, "done");
    }

    @Test
    void aStepWhoseTaskIsEndedByAFaultStopsWhereThatIsCaught() {
        debug("""
                async function inner() { throw "lost" }
                async function middle() {
                  await inner() // @start
                }
                async function outer() {
                  try { await middle() }
                  catch (e) { println(e) } // @catch
                }
                outer()
                """);
        step(OVER, "catch");
    }

    @Test
    void anUnhandledFaultStopsOnceAtItsThrow() {
        script("""
                async function inner(secret) {
                  throw "lost" // @throw
                }
                async function outer() { await inner(42) }
                outer()
                """);
        start();
        assertThat(expectStop("throw").reason()).isEqualTo(Stop.Reason.UNCAUGHT_THROW);
        assertThat(local("secret").value()).isEqualTo("42");
        resumeToExit(1);
    }

    @Test
    void aRejectionThatNobodyAwaitsStopsWithWhatItsTraceRemembers() {
        script("""
                from "async" import Future
                function giveUp(tries) {
                  Future().reject("lost") // @reject
                }
                giveUp(3)
                """);
        start();
        assertThat(expectStop("reject").description()).isEqualTo("lost");
        assertThat(frameNames()).containsExactly("giveUp", "__main__");
        assertThat(local("tries").value()).isEqualTo("3");
        await(session.step(OVER));
        expectExit(1);
    }

    @Test
    void theReplRunsTheTasksThatItStarts() {
        evaluate("async function later() { println(await 5) }");
        evaluate("later()");
        assertThat(output).hasToString("5\n");
    }
}
