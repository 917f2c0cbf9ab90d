package nuthatch.vm.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When code is compiled, and what that may take. */
class CompiledCodeTest extends HotCodeFixture {
    @Test
    void onlyHotCodeIsCompiled() {
        sum(HOT - 10, "{ weight = 2 }");
        assertThat(compiledIn(sum)).isEmpty();

        assertThat(sum(20, "{ weight = 2 }")).isEqualTo(20L);
        assertThat(compiledIn(sum)).hasSize(1);
    }

    @Test
    void compiledCodeTakesValuesThatItWasNotMadeFor() {
        sum(ROUNDS, "{ weight = 2, extra = 1 }");

        assertThat(sum(4, "{ extra = 1.5, weight = 0.25 }")).isEqualTo(3.5f);
        assertThat(sum(4, "{ weight = \"a\", extra = \"b\" }")).isEqualTo("0abab");
        assertThat(sum(4, "class { extra = 5; static weight = 7 }()")).isEqualTo(24L);
        assertThat(sum(4, "class { function _get(key) { return key.len() } }()"))
                .isEqualTo(22L);
        assertThat(sum(4, "null")).isEqualTo(2L);
    }

    @Test
    void codeIsCompiledAgainForNewTypesAndThenSettles() {
        sum(ROUNDS, "{ weight = 2, extra = 1 }");
        List<Op> forIntegers = compiledIn(sum);

        sum(ROUNDS, "{ weight = 0.5, extra = 1.5 }");
        List<Op> forBoth = compiledIn(sum);
        sum(ROUNDS, "{ weight = 2, extra = 1 }");
        sum(ROUNDS, "{ weight = 0.5, extra = 1.5 }");

        assertThat(forBoth).isNotEmpty().doesNotContainAnyElementsOf(forIntegers);
        assertThat(compiledIn(sum)).isEqualTo(forBoth);
    }

    @Test
    void rareExitsLeaveCodeAsItIs() {
        Closure nested = (Closure) evaluate("""
                return function(outer, inner) {
                  local sum = 0
                  for (local i = 0; i < outer; i++)
                    for (local j = 0; j < inner; j++) sum += j
                }
                """);
        call(nested, 1L, ROUNDS);
        List<Op> first = compiledIn(nested);

        call(nested, ROUNDS, 2_000L);
        assertThat(compiledIn(nested)).hasSize(1).isEqualTo(first);

        call(nested, ROUNDS, 2L);
        assertThat(compiledIn(nested)).isNotEqualTo(first);
    }

    /** By then HotSpot has optimized the loop, and would have moved a plain read of the alarm out of it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "return function() { while (true) {} }",
                "function spin(n) { while (n > 0) n-- }; return function() { for (local i = 0; i < 99999; i++) spin(3); spin(1 << 62) }",
                "return function again() { return again() }"
            })
    @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
    void anotherThreadCanStopAnyCompiledLoop(String code) {
        Object endless = evaluate(code);
        vm.budget().begin();
        new Thread(() -> {
                    while (vm.ticker().now() < 100_000_000) {
                        LockSupport.parkNanos(1_000_000);
                    }
                    vm.budget().stop();
                })
                .start();

        assertThatThrownBy(() -> call(endless)).isInstanceOf(BudgetExceeded.class);
    }

    @Test
    void deepRecursionTakesLittleOfJavasStack() throws Exception {
        Object depth = evaluate("return function depth(n) { return n == 0 ? 0 : 1 + depth(n - 1) }");
        FutureTask<Object> run = new FutureTask<>(() -> {
            call(depth, 10_000L);
            return call(depth, 10_000L);
        });
        new Thread(null, run, "small stack", 400 << 10).start();

        assertThat(run.get()).isEqualTo(10_000L);
        assertThat(compiledIn((Closure) depth)).isNotEmpty();
    }

    @Test
    void aMemoryLimitCountsWhatOnlyCompiledCodeHolds() {
        Object grow = evaluate("""
                return function(count) {
                  local list = null
                  for (local i = 0; i < count; i++)
                    list = [list]
                }
                """);
        call(grow, ROUNDS);
        vm.budget().memory.set(vm.budget().memory.used() + 2_000_000);
        vm.budget().begin();

        assertThatThrownBy(() -> call(grow, 200_000L)).isInstanceOf(BudgetExceeded.class);
    }

    @Test
    void aMemoryLimitBoundsCompiledCodeWithoutFailingTheScript() {
        vm = open(Tiering.AT_FIRST_CALL);
        Object callAll = evaluate("return @() [" + "@() 1,".repeat(200) + "].reduce(@(sum, f) sum + f(), 0)");
        vm.budget().memory.set(1_000_000);
        vm.budget().begin();

        assertThat(call(callAll)).isEqualTo(200L);
        assertThat(vm.debugging().functions())
                .filteredOn(function -> function.ops[0] instanceof CompiledCode)
                .hasSizeBetween(50, 110);
    }

    @Test
    void aLongFunctionIsCompiledInPartsAndOnlySoOften() {
        vm = open(Tiering.AT_SECOND_CALL);
        Closure chain =
                (Closure) evaluate("return function(t) { local x = 0;" + "x = t.a + x;".repeat(300) + "return x }");
        List<String> values = List.of("1", "0.5", "\"\"", "2", "1.5");
        Set<Op> everCompiled = new HashSet<>();
        for (int round = 0; round < 400; round++) {
            call(chain, evaluate("return { a = " + values.get(round / 20 % values.size()) + " }"));
            everCompiled.addAll(compiledIn(chain));
        }

        assertThat(call(chain, evaluate("return { a = 2 }"))).isEqualTo(600L);
        assertThat(compiledIn(chain)).hasSizeGreaterThan(1);
        assertThat(everCompiled).hasSizeLessThanOrEqualTo(16 + chain.prototype.ops.length / 16);
    }

    @Test
    void compiledCodeIsFreedWithItsVm() {
        WeakReference<Class<?>> generated = classCompiledInAnotherVm();
        vm = open(Tiering.STANDARD);

        // HotSpot keeps a class for as long as its own compiler is at work on it.
        for (int attempt = 0; attempt < 200 && generated.get() != null; attempt++) {
            System.gc();
        }

        assertThat(generated.get()).isNull();
    }

    private WeakReference<Class<?>> classCompiledInAnotherVm() {
        vm = open(Tiering.AT_FIRST_CALL);
        Closure function = (Closure) evaluate(SUM);
        call(function, 3L, Nil.NULL);
        return new WeakReference<>(compiledIn(function).get(0).getClass());
    }
}
