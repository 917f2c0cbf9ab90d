package nuthatch.debugger.attach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data breakpoints on the real VM. */
class RealWatchpointTest extends RealGameFixture {
    private static final String SCRIPT = """
            local count = 0, shared = 0, hero = { hp = 10 }, list = [1], unit = (class { hp = 5 })()
            function idle() { return 1 }
            function hurt(target) { target.hp -= 4 }
            function share() { shared++ }
            idle()
            hurt(hero)
            hero.hp = 6
            hero.hp = idle(); idle()
            hurt(unit)
            share()
            for (local i = 0; i < 2; i++) count += 1
            list.insert(0, 7)
            println("end")
            """;

    /** The path has the names of a local variable and its members, parted by dots. */
    private void watch(String path, Trigger trigger) throws Exception {
        DebugVariable variable = answer(session.scopes(stop.frame().id())).locals();
        for (String name : path.split("\\.", -1)) {
            variable = answer(session.children(variable.id(), 0, 99)).items().stream()
                    .filter(child -> child.name().equals(name))
                    .findFirst()
                    .orElseThrow();
        }
        int watchable = answer(session.watchable(variable.id())).id();
        answer(session.setDataBreakpoints(List.of(new BreakpointSpec.Data(watchable, trigger))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hero.hp  | 3 8
            unit.hp  | 3
            shared   | 4
            count    | 11 11
            list.[0] | 12
            """)
    void itStopsOnTheLineOfEachChange(String path, String lines) throws Exception {
        runTo(5, SCRIPT);
        watch(path, Trigger.ALWAYS);
        for (String line : lines.split(" ", -1)) {
            answer(session.resume());
            assertThat(nextStop()).isEqualTo(Integer.parseInt(line));
            assertThat(stop.reason()).isEqualTo(Stop.Reason.DATA_BREAKPOINT);
        }
        assertThat(finish()).isEqualTo("end\n");
    }

    @Test
    void aConditionSeesTheNewValueAndTheUsersOwnChangeIsNone() throws Exception {
        runTo(5, SCRIPT);
        watch("count", new Trigger("count > 5", "", ""));
        assertThat(step(Step.OVER)).isEqualTo(6);
        evaluate("count = 7");
        assertThat(step(Step.OVER)).isEqualTo(7);
        evaluate("count = 4");
        answer(session.resume());
        assertThat(nextStop()).isEqualTo(11);
        assertThat(evaluate("count")).isEqualTo("6");
        assertThat(step(Step.OVER)).isEqualTo(12);
        vanish();
        assertThat(output()).isEqualTo("end\n");
        assertThat(command("detached")).isEqualTo(UNTOUCHED);
    }

    @Test
    void aLocalVariableIsFollowedAsTheStackMovesAndUntilItsBlockEnds() throws Exception {
        runTo(4, """
                function deep(left) { return left == 0 ? 0 : 1 + deep(left - 1) }
                if (deep(1) > 0) {
                  local inner = 1
                  deep(2000)
                  inner = 2
                }
                local other = 3
                other++
                println(other)
                """);
        watch("inner", Trigger.ALWAYS);
        answer(session.resume());
        assertThat(nextStop()).isEqualTo(5);
        assertThat(finish()).isEqualTo("4\n");
    }
}
