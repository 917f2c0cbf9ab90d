package nuthatch.debugger.attach;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The throws of which the real VM does not tell its error handler: those of null, and those in async tasks. */
class RealThrowTest extends RealGameFixture {
    private static final String FUNCTIONS = """
            function fail(value, hp = 7) {
              if (hp > 0) throw value
              return hp
            }
            async function task(value) { await 0; fail(value) }
            async function relay(value) { await task(value) }
            let Other = class {};
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNCAUGHT_THROW | fail(null)
            UNCAUGHT_THROW | [1].each(@(_) fail(null))
            UNCAUGHT_THROW | newthread(fail).call(null)
            UNCAUGHT_THROW | try { fail(null) } catch (Other e) {}
            CAUGHT_THROW   | try { fail(null) } catch (e) {}
            UNCAUGHT_THROW | task("no")
            UNCAUGHT_THROW | task(null)
            UNCAUGHT_THROW | relay("no")
            UNCAUGHT_THROW | (async function() { [1].each(@(_) fail("no")) })()
            UNCAUGHT_THROW | (async function() { try { fail("no") } catch (Other e) {} })()
            CAUGHT_THROW   | (async function() { try { fail("no") } catch (e) {} })()
            CAUGHT_THROW   | (async function() { try { await relay("no") } catch (e) {} })()
            CAUGHT_THROW   | task("no").markHandled()
            """)
    void itStopsOnceWithTheStackWholeAndTheGameGoesOnAsWithoutADebugger(Stop.Reason reason, String code)
            throws Exception {
        script(FUNCTIONS + code);
        String expected = run().replaceAll("0x\\w+", "");
        attach();
        stopAt(ThrowFilter.UNCAUGHT, reason == Stop.Reason.CAUGHT_THROW ? ThrowFilter.CAUGHT : ThrowFilter.LOGERR);
        for (int frame = 0; frame < 2; frame++) {
            launch();
            assertThat(nextStop()).isEqualTo(2);
            assertThat(stop.reason()).isEqualTo(reason);
            assertThat(evaluate("hp")).isEqualTo("7");
            if (code.contains("await relay")) {
                // The `await` throws it again.
                answer(session.resume());
                assertThat(nextStop()).isEqualTo(8);
            }
            assertThat(finish().replaceAll("0x\\w+", "")).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fail(null, 0)",
                "[1].map(@(_) fail(null))",
                "(class { function _get(_) { fail(null) } })()?.x",
                "(async function() { [1].map(@(_) fail(null)) })()",
                "(async function() { try { await relay(1) } catch (e) {} })()",
                "let o = (class { function _unm() { return 1 } })(), no = null\nif (no) throw no\nlocal x = -o; return"
            })
    void whatIsNoErrorDoesNotStop(String code) throws Exception {
        attach();
        assertThat(run(FUNCTIONS + code)).isEmpty();
    }
}
