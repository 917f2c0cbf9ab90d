package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhoSetTest extends SessionFixture {
    @Test
    void whoSetSeesIntoTheConstructorOfAClassesFirstInstance() {
        debug("""
                class Unit {
                  name = null
                  constructor() {
                    this.name = "first" // @set
                  }
                }
                let unit = Unit()
                println(unit.name) // @start
                """);
        whoSet(local("unit.name"), "set");
    }

    @Test
    void whoSetFindsTheSpreadThatBroughtAValue() {
        debug("""
                let defaults = { size = 1 }
                let settings = {
                  size = 0
                  ...defaults // @table
                }
                let list = [
                  0,
                  ...[1, 2] // @array
                ]
                println(settings, list) // @start
                """);
        whoSet(children(local("list")).get(2), "array");
        whoSet(local("settings.size"), "table");
    }

    @Test
    void whoSetShowsADeclarationOnItsOwnLineAndWithItsVariable() {
        debug("""
                let settings = { // @declare
                  size = 1
                }
                try {
                  throw "oops"
                }
                catch (error) { // @catch
                  println(error) // @start
                }
                """);
        whoSet(local("error"), "catch");
        assertThat(peek("error")).isEqualTo("\"oops\"");
        whoSet(local("settings"), "declare");
        assertThat(local("settings.size").value()).isEqualTo("1");
    }

    @Test
    void whoSetFindsTheWriteOfANativeThatIsStillCallingBack() {
        script("""
                let list = [1, 2, 3] // @make
                list.apply(function(n) {
                  return n * list.len() // @body
                })
                """);
        breakAt("body", when("n == 3"));
        start();
        expectStop("body");
        assertThat(whoSet(children(free("list")).get(0), "body").description()).startsWith("[0]: 1 → 3");
        assertThat(peek("n")).isEqualTo("2");
        whoSet(children(free("list")).get(0), "make");
    }

    @Test
    void whoSetCountsAWriteThatAStepHasJustFinished() {
        debug("""
                let list = [1] // @make
                list.apply(function(n) { // @apply
                  return n + 1 // @start
                })
                """);
        step(Step.OUT, "apply");
        assertThat(whoSet(children(local("list")).get(0), "apply").description())
                .isEqualTo("[0]: 1 → 2");
        whoSet(children(local("list")).get(0), "make");
    }

    @Test
    void whoSetFindsAWriteWhoseCallHasGoneOnForLong() {
        debug("""
                class Slow { n = 1; constructor() { for (local i = 0; i < 50000; i++) {} } }
                let slow = Slow() // @make
                let list = array(50000, 1).map(@(n) n + 1) // @map
                println(list[0]) // @start
                """);
        watch(local("slow.n"));
        whoSet(await(session.children(local("list").id(), 0, 1)).items().get(0), "map");
        back(ReverseStep.CONTINUE, "make");
    }

    @Test
    void whoSetLeadsFromATasksParameterToItsCallAndFindsWhatTheEventLoopHasWritten() {
        debug("""
                let { Future } = require("async")
                async function gather(name) {
                  let all = await Future.all([name])
                  println(all[0]) // @start
                }
                gather("first") // @call
                for (local i = 0; i < 50000; i++) {}
                """);
        assertThat(whoSet(children(local("all")).get(0), "start").description()).contains("null → \"first\"");
        assertThat(whoSet(local("name"), "call").description()).endsWith("\"first\"");
    }

    @Test
    void whoSetLeadsFromAThrowToItsCauseAndOn() {
        script("""
                function find(name) {
                  local found = {} // @declare
                  if (name == "ghost")
                    found = null // @lose
                  return found
                }
                function aim(hero, name) {
                  let target = find(name) // @find
                  hero.target = target // @store
                }
                let hero = { target = 1 } // @make
                for (local i = 0; i < 100000; i++)
                  if (i == 777) aim(hero, "ghost")
                println(hero.target.hp) // @crash
                """);
        start();
        expectStop("crash");
        assertThat(whoSet(local("hero.target"), "store").description()).isEqualTo("target: 1 → null");
        assertThat(whoSet(local("target"), "find").reason()).isEqualTo(Reason.WRITE);
        assertThat(whoSet(local("name"), "find").description()).isEqualTo("name was passed as \"ghost\"");
        whoSet(local("hero.target"), "make");
        await(session.goTo(Long.MAX_VALUE));
        assertThat(expectStop("crash").reason()).isEqualTo(Reason.UNCAUGHT_THROW);
    }

    @Test
    void whoSetFollowsAClosedVariableIntoTheCallThatDeclaredIt() {
        debug("""
                function make(n) {
                  local secret = 0 // @declare
                  secret = n // @assign
                  return function() {
                    return secret // @start
                  }
                }
                let first = make(1)
                let second = make(2)
                first()
                """);
        whoSet(free("secret"), "assign");
        assertThat(local("n").value()).isEqualTo("1");
        whoSet(local("secret"), "declare");
    }

    @Test
    void whoSetTellsApartTheParametersOfTasksThatTakeTurns() {
        debug("""
                async function count(name) {
                  await null
                  println(name) // @start
                }
                count("a") // @call
                count("b")
                """);
        whoSet(local("name"), "call");
    }

    @Test
    void whoSetStaysWhereItIsIfNothingHas() {
        debug("""
                let arguments = ::__argv
                println(arguments) // @start
                """);
        await(session.whoSet(children(local("arguments")).get(0).id()));
        assertThat(expectStop("start").description()).startsWith("Nothing in the recorded past");
        assertThat(stop.inPast()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        let made = { a = null }                           | a: (absent) → null
        let made = { a = 1 }                              | a: (absent) → 1
        let made = { a = array(50000, 1).map(@(n) n)[0] } | a: (absent) → 1
        let made = { ["a" + 1] = null }                   | a1: (absent) → null
        let made = {}; made.a <- null                     | a: (absent) → null
        let made = {}; made.rawset("a", null)             | a: (absent) → null
        let made = {}.__update({ a = null })              | a: (absent) → null
        let made = clone { a = null }                     | a: (absent) → null
        let made = [null]                                 | [0]: (absent) → null
        let made = [1]                                    | [0]: (absent) → 1
        let made = []; made.append(null)                  | [0]: (absent) → null
        let made = array(1)                               | [0]: (absent) → null
        let made = class { a = null }                     | a: (absent) → null
        let made = class { a = null }()                   | a: (absent) → null
        let made = { a = null }; made.a = null            | a: null → null
        """)
    void whoSetSaysThatANewMemberWasAbsent(String code, String description) {
        debug(code + " // @make\nprint(made) // @start");
        assertThat(whoSet(children(local("made")).get(0), "make").description()).isEqualTo(description);
    }
}
