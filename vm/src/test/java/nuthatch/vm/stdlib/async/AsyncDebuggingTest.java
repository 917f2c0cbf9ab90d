package nuthatch.vm.stdlib.async;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.Program;
import nuthatch.vm.Transcript;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.ScriptError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a debugger is told of async tasks and their faults. */
class AsyncDebuggingTest {
    private static final String HELPERS = """
            from "async" import Future
            class Other {}
            async function fail() { throw "boom" }
            async function relay(future) { await future }
            async function guard(future) { try { await future } catch (error) {} }
            async function picky(future) { try { await future } catch (Other error) {} }
            let gate = Future()
            async function failLater() { await gate; throw "boom" }
            async function later(action) { for (local turn = 0; turn < 9; turn++) await null; action() }
            later(@() gate.resolve());
            """;

    /** The forecast is right if the run fails just when it said that the fault would not be caught. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fail()                                                        | fail      | false
            fail().markHandled()                                          | fail      | true
            guard(failLater())                                            | failLater | true
            relay(relay(failLater()))                                     | failLater | false
            guard(relay(relay(failLater())))                              | failLater | true
            picky(failLater())                                            | failLater | false
            guard(picky(failLater()))                                     | failLater | true
            relay(failLater()).markHandled()                              | failLater | true
            let both = failLater(); guard(both); relay(both)              | failLater | false
            relay(fail())                                                 | fail      | false
            (async function() { try { await fail() } catch (e) {} })()    | fail      | true
            (async function() { try { await Future.all([fail()]) } catch (e) {} })() | fail | true
            relay(Future.all([1, failLater()]))                           | failLater | false
            guard(Future.race([relay(failLater())]))                      | failLater | true
            Future.race([1, failLater()])                                 | failLater | true
            let own = Future(); relay(own); later(@() own.reject(1))      | reject    | false
            let own = Future(); guard(own); later(@() own.reject(1))      | reject    | true
            let own = Future(); own.reject(1); relay(picky(own))          | picky     | false
            let own = Future(); own.reject(1); guard(own)                 | guard     | true
            """)
    void eachFaultIsHeardOfOnceWithItsFate(String code, String thrower, boolean caught) {
        List<String> heard = new ArrayList<>();
        DebugListener debugger = new DebugListener() {
            @Override
            public void onThrow(Fiber fiber, ScriptError error, boolean willBeCaught) {
                heard.add(fiber.frame(0).functionName() + " " + willBeCaught);
            }
        };

        Transcript run = Transcript.of(HELPERS + code, vm -> vm.debugging().attach(debugger));

        assertThat(heard).containsExactly(thrower + " " + caught);
        assertThat(run.status()).isEqualTo(caught ? 0 : Program.FAILED);
    }

    @Test
    void pendingTasksAreListedOldestFirst() {
        List<String> listed = new ArrayList<>();
        DebugListener debugger = new DebugListener() {
            @Override
            public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
                for (Generator task : AsyncLibrary.pendingTasks(fiber.vm())) {
                    listed.add(task.closure().name() + " " + task.state());
                }
            }
        };

        Transcript.of("""
                from "async" import Future
                async function ended() {}
                async function blocked() { await Future() }
                async function running() { throw "look" }
                async function queued() {}
                ended(); blocked(); running(); queued()
                """, vm -> vm.debugging().attach(debugger));

        assertThat(listed).containsExactly("blocked SUSPENDED", "running RUNNING", "queued SUSPENDED");
    }

    @Test
    void tasksThatNeverRestAreCutOffAndFailTheRun() {
        // Each round has one fault to report, whose handler makes the next.
        Transcript run = Transcript.of("""
                from "async" import Future
                require("debug").seterrorhandler(@(error) Future().reject(error + 1))
                Future().reject(0)
                """);

        assertThat(run.errors()).contains("async drain hit max iterations (10000)", "reason: integer 10000");
        assertThat(run.status()).isEqualTo(Program.FAILED);
    }
}
