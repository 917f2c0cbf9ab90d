package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameScopes;
import org.junit.jupiter.api.Test;

/** The expressions that give variables as watches. */
class ExpressionsTest extends SessionFixture {
    private static final String NONE = "-";

    /** Also checks that it gives the variable. */
    private String expression(DebugVariable variable) {
        String found = await(session.expressions(List.of(variable.id()))).get(0).orElse(NONE);
        if (!found.equals(NONE)) {
            assertThat(peek(found)).as(found).isEqualTo(variable.value());
        }
        return found;
    }

    private List<String> inside(DebugVariable parent) {
        return children(parent).stream().map(this::expression).toList();
    }

    @Test
    void aKeyIsWrittenAsTheLanguageWantsIt() {
        debug("""
                let t = { plain = [[1]], ["two words"] = 2, ["class"] = 3, ["é\\n\\xff"] = 4, [5] = 5, [-6] = 6, [0.1] = 7,
                  [true] = 8, [[]] = { lost = 9 } }
                print(t) // @start
                """);
        assertThat(inside(local("t")))
                .containsExactly(
                        "t.plain",
                        "t[\"two words\"]",
                        "t[\"class\"]",
                        "t[\"é\\n\\xff\"]",
                        "t[5]",
                        "t[-6]",
                        "t[0.1]",
                        "t[true]",
                        NONE);
        assertThat(expression(local("t.plain.[0].[0]"))).isEqualTo("t.plain[0][0]");
        assertThat(inside(children(local("t")).get(8))).containsExactly(NONE);
    }

    @Test
    void aHiddenVariableHasNoneEvenIfItsValueIsTheSame() {
        debug("""
                const LIMIT = 1
                ::level <- 1
                getroottable()["high score"] <- 1
                let shared = 1, hidden = 1
                function run(level, ...) {
                  print(shared, hidden)
                  let hidden = 1
                  foreach (item in [1])
                    print(item) // @start
                }
                run.call({}, 1)
                """);
        FrameScopes scopes = await(session.scopes(stop.frame().id()));
        assertThat(expression(scopes.locals())).isEqualTo(NONE);
        assertThat(inside(scopes.locals())).containsExactly("this", "level", "vargv", "hidden", "item");
        assertThat(inside(scopes.freeVariables())).containsExactly("shared", NONE);
        assertThat(inside(scopes.globals())).contains("LIMIT", "::level", "getroottable()[\"high score\"]");
        assertThat(await(session.slots(stop.frame().id())).slots())
                .extracting(slot -> expression(slot.variable()))
                .startsWith("this", "level", "vargv", "hidden", NONE)
                .contains("item");
    }

    @Test
    void whatIsNoMemberIsReachedByAMethodOrNotAtAll() {
        debug("""
                from "frp" import Watched
                from "dagor.math" import Point2, TMatrix
                class Base {}
                class Unit(Base) { hp = 1 }
                let unit = Unit(), weak = { target = unit.weakref() }, read = @() unit
                let steps = (function(n) { yield n })(1)
                let place = Point2(1, 2), turn = TMatrix(), score = Watched([3])
                score.subscribe(@(_) null)
                print(1) // @start
                """);
        assertThat(inside(local("unit"))).containsExactly("unit.hp", "unit.getclass()");
        assertThat(inside(local("Unit"))).containsExactly("Unit.hp", "Unit.getbase()");
        assertThat(expression(local("weak.target.(target).hp"))).isEqualTo("weak.target.weakref().ref().hp");
        assertThat(inside(local("read"))).containsExactly("read.getfreevar(0).value");
        assertThat(inside(local("steps"))).containsOnly(NONE);
        assertThat(inside(local("place"))).containsExactly("place.x", "place.y");
        assertThat(expression(local("turn.[1].y"))).isEqualTo("turn[1].y");
        assertThat(inside(local("score"))).containsExactly("score.get()", NONE);
    }

    @Test
    void thePartsOfAResultBuildOnItsCodeIfThatGivesItAgain() {
        debug("""
                let list = [[2], [1]]
                throw list // @start
                """);
        assertThat(inside(await(session.peek("list[0]; // first", 0)))).containsExactly("list[0][0]");
        assertThat(inside(await(session.peek("null ?? list[0]", 0)))).containsExactly("(null ?? list[0])[0]");
        assertThat(inside(await(session.peek("list.pop()", 0)))).containsExactly("list.pop()[0]");
        assertThat(inside(await(session.peek("let a = [1]; a", 0)))).containsExactly(NONE);
        assertThat(inside(await(session.evaluate("list[1]", 0)))).containsExactly("list[1][0]");
        await(session.resume());
        assertThat(inside(expectStop("start").thrown())).containsOnly(NONE);
        assertThat(expression(local("(thrown)"))).isEqualTo(NONE);
        assertThat(inside(await(session.evaluate("list.pop()", 0)))).containsExactly(NONE);
    }
}
