package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Variables that are in scope around a function that has not captured them. */
class UncapturedTest extends SessionFixture {
    private String refusalOf(String expression) {
        return refusal(session.peek(expression, Session.CURRENT_FRAME));
    }

    /** What a log point at the line {@code @log} prints in a whole run. */
    private List<String> logged(String message, String code) {
        script(code);
        breakAt("log", new Trigger("", "", message));
        start();
        expectExit(0);
        return output.toString().lines().toList();
    }

    @Test
    void aCallbackReadsAndAssignsTheVariablesOfTheCallAroundIt() {
        debug("""
                let limit = 7
                function outer(scale, ...) {
                  local rate = 3
                  vargv.each(function(n) {
                    return n // @start
                  })
                  print(rate)
                }
                outer(2, 1)
                """);
        assertThat(peek("[n, rate, scale, limit]")).isEqualTo("[1, 3, 2, 7]");
        assertThat(await(session.valueAt(stop.frame().id(), 2, 15)).value()).isEqualTo("2");
        evaluate("rate += scale");
        resumeToExit(0);
        assertThat(output).hasToString("5");
    }

    @Test
    void aRecursionDoesNotPassOffAnotherCall() {
        assertThat(logged("{depth}", """
                function descend(depth, callbacks) {
                  callbacks.append(function() {
                    return 0 // @log
                  })
                  if (depth < 3) descend(depth + 1, callbacks)
                  else callbacks.each(@(callback) callback())
                }
                descend(1, [])
                """)).containsExactly("1", "2", "3");
    }

    @Test
    void aLaterCallInTheSameFrameIsNotTheOneThatHasEnded() {
        assertThat(logged("{size}", """
                let size = "outer"
                function make(size, earlier) {
                  let own = function() {
                    return 0 // @log
                  }
                  earlier?()
                  if (size == 2) return make(3, own)
                  return own
                }
                make(2, make(1, null))
                """))
                .hasSize(2)
                .containsOnly("<'size' was not captured by this function, and its scope has ended>");
    }

    @Test
    void aSiblingOfTheSameCallKeepsAVariableAlive() {
        debug("""
                function counter(n) {
                  return { get = @() @() n, function other() {
                    return 0 // @start
                  } }
                }
                let first = counter(1), second = counter(2), third = counter(3)
                let read = second.$rawdelete("get")()
                second.other.bindenv(first)()
                print(first.get()(), read(), third.get()())
                """);
        assertThat(peek("n")).isEqualTo("2");
        evaluate("n = 9");
        resumeToExit(0);
        assertThat(output).hasToString("1 9 3");
    }

    @Test
    void aModuleKeepsWhatAnyOfItsFunctionsHasCaptured() {
        write("module.nut", """
                let size = 5
                local calls = 0
                return { count = @() ++calls, get = @(callback) [callback()] }
                """);
        debug("""
                let calls = "main's"
                let module = require("module.nut")
                module.count()
                module.get(function() {
                  return 0 // @start
                })
                """);
        int get = frames().get(1).id();
        assertThat(await(session.peek("calls", get)).value()).isEqualTo("1");
        assertThat(refusal(session.peek("size", get))).startsWith("'size' was not captured");
        assertThat(await(session.peek("[1].map(@(size) size + calls)", get)).value())
                .isEqualTo("[2]");
        assertThat(refusalOf("nobody")).isEqualTo("Unknown variable [nobody]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"foreach (x in [1, 2]) {", "for (local i = 1; i <= 2; i++) { let x = i"})
    void eachRoundOfALoopHasItsOwn(String head) {
        assertThat(logged("{x}", """
                local earlier = null
                %s
                  let own = function() {
                    return 0 // @log
                  }
                  own()
                  earlier?()
                  earlier = own
                }
                """.formatted(head)))
                .containsExactly(
                        "1", "2", "<'x' was not captured by this function, and its loop may have left that round>");
    }

    @Test
    void aClosureThatOnlyTheFirstRoundMakesDoesNotSeeTheSecond() {
        assertThat(logged("{x}", """
                local callback = null
                foreach (x in [1, 2]) {
                  callback = callback ?? function() {
                    return 0 // @log
                  }
                  if (x == 2) callback()
                }
                """)).singleElement().asString().contains("was not captured");
    }

    @Test
    void siblingsOfOneRoundShareItsVariables() {
        assertThat(logged("{x}", """
                let pairs = []
                foreach (x in [1, 2, 3]) {
                  pairs.append({ get = @() x, function other() {
                    return 0 // @log
                  } })
                }
                pairs.each(@(pair) pair.other())
                """)).containsExactly("1", "2", "3");
    }

    @Test
    void aSuspendedGeneratorKeepsItsVariables() {
        assertThat(logged("{id}", """
                function generate(id) {
                  let callback = function() {
                    return 0 // @log
                  }
                  yield null
                  yield callback
                }
                let generators = [generate(1), generate(2)]
                generators.each(@(each) resume each)
                generators.map(@(each) resume each).each(@(callback) callback())
                """)).containsExactly("1", "2");
    }

    @Test
    void aConditionOnOneStopsAndSoDoesAStepBack() {
        script("""
                function work(id) {
                  let callback = function() {
                    let result = 0 // @before
                    return result // @start
                  }
                  suspend(callback)
                }
                let threads = [newthread(work), newthread(work)]
                threads.map(@(thread, index) thread.call(index + 1)).each(@(callback) callback())
                """);
        breakAt("start", when("id == 2"));
        start();
        expectStop("start");
        assertThat(peek("id")).isEqualTo("2");
        back(ReverseStep.STEP, "before");
        assertThat(peek("id")).isEqualTo("2");
    }
}
