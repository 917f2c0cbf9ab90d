package nuthatch.vm.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nuthatch.vm.Quirrel;
import nuthatch.vm.bytecode.InstructionInfo;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;

/** Nobody can tell whether code has been spliced. */
class SpliceTest {
    private static final long ROUNDS = BlockCounter.HOT + 10L;

    private static final String SUM = """
            return function(rounds, item) {
              local sum = 0
              for (local i = 0; i < rounds; i++) {
                let part = item?.weight ?? 1
                sum += i % 2 == 0 ? part : item?.extra ?? 0
              }
              return sum
            }
            """;

    private final Vm vm = Quirrel.open();
    private final Closure sum = (Closure) evaluate(SUM);

    @Test
    void onlyHotBlocksAreSpliced() {
        sum(BlockCounter.HOT - 1, "{ weight = 2 }");
        assertThat(splices()).isZero();
        assertThat(sum(ROUNDS, "{ weight = 2 }")).isEqualTo(ROUNDS);
        assertThat(splices()).isPositive();
    }

    @Test
    void aBlockThatIsASmallShareOfTheWorkIsNotSpliced() {
        Object driver = evaluate("""
                return function(sum, rounds, pause) {
                  for (local i = 0; i < rounds; i++) {
                    sum(1, null)
                    for (local j = 0; j < pause; j++) {}
                  }
                }
                """);
        call(driver, sum, ROUNDS, (long) BlockCounter.RARITY);
        assertThat(splices()).isZero();
        call(driver, sum, ROUNDS, 0L);
        assertThat(splices()).isPositive();
    }

    @Test
    void aSpliceTakesValuesThatItWasNotMadeFor() {
        sum(ROUNDS, "{ weight = 2, extra = 1 }");
        assertThat(sum(4, "{ extra = 1.5, weight = 0.25 }")).isEqualTo(3.5f);
        assertThat(sum(4, "{ weight = \"a\", extra = \"b\" }")).isEqualTo("0abab");
        assertThat(sum(4, "class { extra = 5; static weight = 7 }()")).isEqualTo(24L);
        assertThat(sum(4, "class { function _get(key) { return key.len() } }()"))
                .isEqualTo(22L);
        assertThat(sum(4, "null")).isEqualTo(2L);
    }

    @Test
    void anErrorInASpliceIsAtItsOwnLine() {
        sum(ROUNDS, "{ weight = 2 }");
        List<Integer> lines = new ArrayList<>();
        vm.debugging().attach(new DebugListener() {
            @Override
            public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
                lines.add(fiber.frame(0).line());
            }
        });
        Object failed = evaluate("return function(sum) { try { sum(1, { weight = [] }) } catch (e) { return e } }");
        assertThat(call(failed, sum)).isEqualTo("arith op + between 'integer' and 'array'");
        assertThat(lines).containsExactly(5);
    }

    @Test
    void probesSeeEveryInstructionOfASplice() {
        List<Integer> cold = positionsOfShortRun();
        vm.debugging().attach(new DebugListener() {});
        sum(ROUNDS, "{ weight = 2 }");
        assertThat(positionsOfShortRun()).hasSizeGreaterThan(30).isEqualTo(cold);
    }

    @Test
    void aProbeOutlivesTheSplicingOfItsBlock() {
        int[] arrivals = {0};
        vm.debugging().attach(new DebugListener() {
            @Override
            public boolean wantsProbe(Prototype function, int position) {
                InstructionInfo info = function.code().info(position);
                return info.startsStatement() && info.line() == 4;
            }

            @Override
            public void onProbe(Fiber fiber) {
                arrivals[0]++;
            }
        });
        assertThat(sum(ROUNDS, "{ weight = 2 }")).isEqualTo(ROUNDS);
        assertThat(arrivals[0]).isEqualTo(ROUNDS);
    }

    @Test
    void aReplayOfSplicedCodeTicksAsTheFirstRunDid() {
        Checkpoint start = vm.heap().checkpoint();
        sum(ROUNDS, "{ weight = 2 }");
        long first = vm.ticker().now();
        vm.heap().restore(start);
        sum(ROUNDS, "{ weight = 2 }");
        assertThat(vm.ticker().now()).isEqualTo(first).isGreaterThan(BlockCounter.HOT);
    }

    private List<Integer> positionsOfShortRun() {
        List<Integer> positions = new ArrayList<>();
        vm.debugging().attach(new DebugListener() {
            @Override
            public boolean wantsProbe(Prototype function, int position) {
                return function.equals(sum.prototype());
            }

            @Override
            public void onProbe(Fiber fiber) {
                positions.add(fiber.frame(0).position());
            }
        });
        sum(3, "{ weight = 2 }");
        return positions;
    }

    private long splices() {
        return Arrays.stream(sum.prototype.ops)
                .filter(op -> op.getClass().isHidden())
                .count();
    }

    private Object sum(long rounds, String item) {
        return call(sum, rounds, evaluate("return " + item));
    }

    private Object evaluate(String code) {
        return call(Compiler.of(vm).compile(vm.mainFiber(), new Source("test", code), Bindings.NONE, false));
    }

    private Object call(Object function, Object... arguments) {
        List<Object> all = new ArrayList<>(List.of(Nil.NULL));
        all.addAll(List.of(arguments));
        return Interpreter.invoke(vm.mainFiber(), Interpreter.OnError.HANDLE, function, all.toArray());
    }
}
