package nuthatch.vm.runtime;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nuthatch.vm.Transcript;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each operator and intrinsic, compiled for one pair of types and then given all others, does as the interpreter's does. */
class CompiledOperatorsTest {
    private static final List<String> EXPRESSIONS =
            List.of(("a + b; a - b; a * b; a / b; a % b; a + 1; a - 1; -a; !a; a & b; "
                            + "a | b; a ^ b; a << b; a >> b; a >>> b; a <=> b; a < b; a <= b; a > b; a >= 1; a == b; a != b; "
                            + "a ? 1 : 2; a ?? b; a in b; a not in b; b[a]; b?[a]; a.x; a?.x; a.len(); a.tointeger(); "
                            + "a.tofloat(); a.tostring(); math.abs(a); math.min(a, b); math.max(a, b); math.floor(a); "
                            + "walk(a); [b].append(a).top(); (clone b).append(a).len()")
                    .split("; "));

    private static final String PROGRAM = """
            let math = require("math")
            let frozen = freeze({ x = 3, y = 1.5, z = null, [1] = [] })
            let values = [0, 1, -1, 64, 1 << 63, 0.0, -2.5, math.sqrt(-1), null, true, false, "x",
              frozen.x, frozen.y, frozen.z, frozen, [7, 0.5], freeze([{}]), { x = "y", [0] = null }]
            let describe = @(v) $"{typeof v} {v}{v?.is_frozen() ? " frozen" : ""}"
            function walk(container) {
              local text = ""
              foreach (key, value in container)
                text += describe(key) + describe(value)
              return text
            }
            function show(f, a, b) {
              try { print(describe(f(a, b)), "") } catch (e) { print(e, "") }
            }
            foreach (f in [%s]) {
              let first = %s
              for (local i = 0; i < 3; i++)
                show(f, first[0], first[1])
              foreach (a in values)
                foreach (b in values)
                  show(f, a, b)
              println()
            }
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1, 2]",
                "[0.5, 1.5]",
                "[frozen.x, frozen.y]",
                "[1, [1, 2]]",
                "[\"x\", { x = 1 }]",
                "[frozen, null]"
            })
    void givesWhatTheInterpreterGives(String firstOperands) {
        String functions = EXPRESSIONS.stream()
                .map(expression -> "function(a, b) { let result = " + expression + "; return result }")
                .collect(joining(",\n"));
        String program = PROGRAM.formatted(functions, firstOperands);

        Transcript interpreted = Transcript.of(program, vm -> vm.setTiering(Tiering.INTERPRETED));
        Transcript compiled = Transcript.of(program, vm -> vm.setTiering(Tiering.AT_SECOND_CALL));

        assertThat(interpreted.errors()).isEmpty();
        assertThat(interpreted.output().lines()).hasSize(EXPRESSIONS.size());
        assertThat(compiled.output().lines())
                .containsExactlyElementsOf(interpreted.output().lines().toList());
    }
}
