package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nuthatch.debugger.session.KnownName;
import nuthatch.debugger.session.PartialName;
import nuthatch.debugger.session.Session;
import org.junit.jupiter.api.Test;

/** What the prompt offers as one types. */
class PromptNamesTest extends SessionFixture {
    private List<String> offered(String typed) {
        return PartialName.atEndOf(typed)
                .map(partial -> await(partial.completions(session, Session.CURRENT_FRAME)))
                .orElse(List.of())
                .stream()
                .map(KnownName::name)
                .toList();
    }

    @Test
    void theNamesThatCanBeEvaluatedComeNearestFirst() {
        debug("""
                const ZONE_MAX = 3
                let zoneTop = 1
                function make(zoneLost, zoneKept) {
                  return function(zoneOwn, ozone) {
                    return zoneKept // @start
                  }
                }
                ::zoneRoot <- 1
                make(1, 2)(3, 4)
                """);
        evaluate("let zoneTyped = 1");
        assertThat(offered("1 + zone"))
                .containsExactly("zoneOwn", "zoneKept", "zoneTop", "zoneTyped", "ZONE_MAX", "ozone");
        assertThat(offered("::zo")).containsExactly("zoneRoot");
        assertThat(offered("$\"a {printl")).containsExactly("println");
        assertThat(offered("\"zone")).isEmpty();
        assertThat(offered("// zone")).isEmpty();
    }

    @Test
    void aDotOffersTheMembersOfTheValueBeforeIt() {
        debug("""
                class Unit { hp = 3; function heal() {} }
                let squad = { units = [Unit()], ["two words"] = 1, name = "a" }, i = 0
                println() // @start
                """);
        assertThat(offered("squad."))
                .startsWith("units", "name")
                .contains("keys")
                .doesNotContain("two words");
        assertThat(offered("print(squad?.units[i + 0].h")).startsWith("hp", "heal");
        assertThat(offered("let a = 1\nsquad.name.toup")).containsExactly("toupper");
        assertThat(offered("squad.units.pop().")).isEmpty();
        assertThat(offered("squad.units[i++].")).isEmpty();
    }

    @Test
    void betweenRunsItOffersWhatTheReplHas() {
        evaluate("let printer = { on = true }");
        assertThat(offered("print")).startsWith("printer").contains("println");
        assertThat(offered("printer.o")).startsWith("on");
    }
}
