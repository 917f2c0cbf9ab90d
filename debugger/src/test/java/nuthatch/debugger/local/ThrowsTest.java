package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.ThrowFilter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThrowsTest extends SessionFixture {
    @Test
    void stopsBeforeTheHandlerAndShowsTheValue() {
        script("""
                require("debug").seterrorhandler(@(_) println("handler"))
                function pay(price) {
                  throw { code = 402, price } // @throw
                }
                pay(7)
                """);
        start();
        assertThat(expectStop("throw").reason()).isEqualTo(Reason.UNCAUGHT_THROW);
        assertThat(stop.description()).isEqualTo("{ code = 402, price = 7 }");
        assertThat(listing(stop.thrown())).containsExactly("code = 402", "price = 7");
        assertThat(output).isEmpty();
        resumeToExit(1);
        assertThat(output).startsWith("handler\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[2, 1].sort(fail)",
                "[1].each(@(x) fail(x, x))",
                "newthread(fail).call(1, 2)",
                "class { _add = @(x) fail(x, x) }() + 1",
                "class { _get = @(x) fail(x, x) }().missing",
                "foreach (_ in (function() { yield fail(1, 2) })()) {}"
            })
    void stopsOnceAtTheThrowWhereverItIs(String statement) {
        script("""
                function fail(a, b) {
                  let secret = 42
                  throw "no" // @throw
                }
                function run() {
                  %s
                }
                try { run() } catch (_) {}
                run()
                """.formatted(statement.startsWith("class") ? "let _ = " + statement : statement));
        await(session.setThrowFilters(Set.of(ThrowFilter.CAUGHT, ThrowFilter.UNCAUGHT)));
        start();
        assertThat(expectStop("throw").reason()).isEqualTo(Reason.CAUGHT_THROW);
        assertThat(resumeTo("throw").reason()).isEqualTo(Reason.UNCAUGHT_THROW);
        assertThat(local("secret").value()).isEqualTo("42");
        resumeToExit(1);
    }

    @Test
    void aClauseOfAnotherTypeDoesNotCatch() {
        script("""
                class Late {}
                try {
                  throw null // @throw
                } catch (Late e) {}
                """);
        start();
        assertThat(expectStop("throw").reason()).isEqualTo(Reason.UNCAUGHT_THROW);
    }

    @Test
    void aNullThatIsOnlyASignalIsNotAThrow() {
        script("""
                let shy = class { function _get(_) { throw null } }()
                println(shy?.anything, [1].map(function(_) { throw null }))
                """);
        await(session.setThrowFilters(Set.of(ThrowFilter.CAUGHT, ThrowFilter.UNCAUGHT)));
        start();
        expectExit(0);
    }

    @Test
    void aStackOverflowCanBeExamined() {
        script("""
                function dive(depth) {
                  return 1 + dive(depth + 1) // @dive
                }
                dive(1)
                """);
        start();
        assertThat(expectStop("dive").description()).contains("stack overflow");
        int total = await(session.frames(stop.threadId(), 0, 1)).total();
        assertThat(peek("[depth].map(@(n) n + 1)[0]")).isEqualTo(String.valueOf(total));
        resumeToExit(1);
    }

    @Test
    void noFilterMeansNoStop() {
        script("throw 1");
        await(session.setThrowFilters(Set.of()));
        start();
        expectExit(1);
    }
}
