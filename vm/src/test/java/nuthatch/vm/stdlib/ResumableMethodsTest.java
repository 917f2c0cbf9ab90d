package nuthatch.vm.stdlib;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.vm.Transcript;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A script can be rewound into a method that was calling it back, even after that method has returned. */
class ResumableMethodsTest {
    private static final String PRELUDE = """
            from "math" import rand, srand
            from "deep" import copy, is_strict_equal
            srand(1)
            let list = [5, 3, 4, 1, 2]
            function same(value) { return value }
            function seen(value) { if (value == 4) ::mark(); return same(value) }
            let anyIntegers = { integer = @(a, b) seen(a) > b }
            """;

    /** Takes a checkpoint on the first tick after {@code mark}, and goes back to it once, after the first line. */
    private static final class Rewinder implements DebugListener {
        private Checkpoint checkpoint;
        private boolean rewound;

        @Override
        public void onInterrupt(Fiber fiber) {
            if (checkpoint == null) {
                checkpoint = fiber.vm().heap().checkpoint();
            } else if (!rewound && fiber.rootTable().contains("finished")) {
                rewound = true;
                fiber.vm().heap().restore(checkpoint);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "".join(list.map(seen))                               | 53412
            "".join(list.filter(@(n) seen(n) % 2 == 0))           | 42
            "".join(list.apply(@(n) seen(n) + 1))                 | 64523
            list.reduce(@(sum, n) sum + seen(n))                  | 15
            list.findindex(@(n) seen(n) == 1)                     | 3
            list.totable().findvalue(@(n) seen(n) == 2)           | 2
            "".join(list.sort(@(a, b) seen(a) <=> b))             | 12345
            "".join(list.sort_reversed(@(a, b) seen(a) <=> b))    | 54321
            "".join(list.sortby(@(n) seen(n) % 2))                | 42531
            is_strict_equal(list, [0, 0, 0, 0, 0], anyIntegers)   | true
            "".join(copy(list.map(@(n) { map = @(_) seen(n) })))  | 53412
            "-".join(list, @(n) seen(n) > 2)                      | 5-3-4
            seen.pacall([null, 4]) + seen.pcall(null, 1)          | 5
            seen(4) * 0 + rand()                                  | 1015571940
            """)
    void runsTheSameAgain(String expression, String result) {
        String script = PRELUDE + "println(" + expression + ")\n::finished <- true\n::mark()\nseen(0)";

        Transcript run = Transcript.of(script, vm -> {
            vm.debugging().attach(new Rewinder());
            Builtin mark = new Builtin("mark()", "Rings the alarm.", call -> {
                vm.ticker().interrupt();
                return 0;
            });
            vm.mainFiber().rootTable().put("mark", mark.closure(vm.heap()));
        });

        assertThat(run.errors()).isEmpty();
        assertThat(run.output().lines()).containsExactly(result, result);
    }
}
