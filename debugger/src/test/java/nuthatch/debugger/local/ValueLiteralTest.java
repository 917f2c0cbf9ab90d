package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.session.ValueLiteral;
import org.junit.jupiter.api.Test;

class ValueLiteralTest extends SessionFixture {
    private CompletableFuture<String> literal(String name) {
        return ValueLiteral.of(session, local(name));
    }

    @Test
    void aLiteralEvaluatesToAnEqualValue() {
        debug("""
                from "dagor.math" import Point3
                function same(a, b) {
                  if (type(a) != type(b)) return false
                  if (type(a) == "instance") return a.tostring() == b.tostring()
                  if (type(a) != "table" && type(a) != "array") return a == b
                  foreach (key, value in a) if (key not in b || !same(value, b[key])) return false
                  return a.len() == b.len() && a.is_frozen() == b.is_frozen()
                }
                local deep = []
                for (local i = 0; i < 97; i++) deep = { deep }
                let value = {
                  numbers = [0, -5, 1 << 63, ~(1 << 63), 0.1, -2.0, 1e20, 1.0 / 3, 1e-30 / 1e12, true, null],
                  texts = ["", "é\\xff1\\x001\\"\\\\\\n{x}", "".join(array(6000, "ab"))],
                  ["class"] = 1, ["é"] = 2, ["a b"] = 3, [4] = {}, [1.5] = [], [true] = 6, [1 << 63] = 7, ["base"] = 8,
                  fixed = freeze([1]), at = Point3(1, 2.5, -3), deep, many = array(1000, 7).map(@(_, i) { i })
                }
                println() // @start
                """);
        assertThat(peek("same(value, " + await(literal("value")) + ")")).isEqualTo("true");
        assertThat(peek("same(value, {})")).isEqualTo("false");
    }

    @Test
    void aLongOneIsLaidOutInLines() {
        debug("""
                let squad = { name = "The first company of the northern border guard", units = [{ hp = 3 }, { hp = 4 }] }
                println() // @start
                """);
        assertThat(await(literal("squad"))).isEqualTo("""
                {
                  name = "The first company of the northern border guard",
                  units = [{ hp = 3 }, { hp = 4 }]
                }""");
    }

    @Test
    void aRefusalNamesThePartThatHasNone() {
        debug("""
                let unit = { parts = [1, @() 2] }, ring = { next = {} }, keyed = { [ring] = 1 }, huge = array(1000000)
                let endless = [1e38 * 1e38]
                ring.next.next <- ring
                println() // @start
                """);
        assertThat(refusal(literal("unit"))).isEqualTo("unit.parts[1] has no literal, since it is of type function");
        assertThat(refusal(literal("ring"))).isEqualTo("ring.next.next leads back to what contains it");
        assertThat(refusal(literal("keyed"))).matches("keyed\\[table #\\d+] cannot be written in a literal");
        assertThat(refusal(literal("huge"))).isEqualTo("it has more than 100,000 values");
        assertThat(refusal(literal("endless"))).isEqualTo("endless[0] is inf, which has no literal");
    }
}
