package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What a value says about itself. */
class ValueTextsTest extends SessionFixture {
    @Test
    void anInstanceHasTheNameUnderWhichItsClassWasDeclared() {
        debug("""
                from "iostream" import blob
                class Unit { hp = 3 }
                let Tank = class(Unit) {}
                let Alias = Tank
                let kinds = { Scout = class { static Radio = class {} } }
                kinds.Medic <- class {}
                let units = [Unit(), Alias(), kinds.Scout(), kinds.Scout.Radio(), kinds.Medic(), class {}(), blob()]
                println() // @start
                """);
        assertThat(peek("units")).isEqualTo("[Unit {…}, Tank {…}, Scout {}, Radio {}, Medic {}, instance {}, blob {}]");
        assertThat(listing(local("units.[1]"))).containsExactly("hp = 3", "(class) = class Tank { hp = 3 }");
        assertThat(peek("typeof units[0]")).isEqualTo("\"instance\"");
    }

    @Test
    void aFutureHasItsStateAndValue() {
        debug("""
                from "async" import Future
                let waiting = Future(), done = Future(), failed = Future(), ring = Future()
                done.resolve({ level = 3 })
                failed.reject("no reply")
                ring.resolve([ring])
                println() // @start
                """);
        assertThat(listing(locals()))
                .containsExactly(
                        "waiting = Future (pending)",
                        "done = Future (fulfilled: { level = 3 })",
                        "failed = Future (faulted: \"no reply\")",
                        "ring = Future (fulfilled: [Future (fulfilled: […])])");
        assertThat(local("done.(value).level").value()).isEqualTo("3");
    }

    @Test
    void generatorsAndThreadsHaveTheirFunctionAndLine() {
        debug("""
                function wave() {
                  yield 1
                  yield 2
                }
                function wait() { suspend() }
                function patrol() { wait(); println() }
                let spawner = wave(), spent = wave(), npc = newthread(patrol), idle = newthread(patrol)
                resume spawner
                foreach (_ in spent) {}
                npc.call()
                println() // @start
                """);
        assertThat(listing(locals()))
                .endsWith(
                        "spawner = generator wave (suspended at main.nut:2)",
                        "spent = generator wave (dead)",
                        "npc = thread patrol (suspended at main.nut:5)",
                        "idle = thread patrol (idle)");
    }
}
