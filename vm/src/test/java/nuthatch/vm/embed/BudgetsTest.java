package nuthatch.vm.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetsTest {
    private static final int MEGABYTE = 1 << 20;

    private final List<QuirrelException> reported = new ArrayList<>();
    private final ScriptVm vm =
            new ScriptVm().addStandardModules().addEngineModules().setErrorListener(reported::add);

    @AfterEach
    void close() {
        vm.close();
    }

    private BudgetException exceeded(String script) {
        return catchThrowableOfType(BudgetException.class, () -> vm.eval(script));
    }

    static Stream<String> endless() {
        return Stream.of(
                "while (true) {}",
                "while (true) try { while (true) {} } catch (e) {}",
                "function f() { return f() } \n f()",
                "while (true) [1].map(function(x) { while (true) {} })",
                "function f() { while (true) {} } \n while (true) try { f.pcall(null) } catch (e) {}",
                "newthread(function() { while (true) try { while (true) {} } catch (e) {} }).call()",
                "foreach (x in function() { while (true) {} \n yield 1 }()) {}",
                "let c = class { function _get(k) { while (true) {} } } \n return \"x\" in c()",
                "let c = class { function _tostring() { while (true) {} } } \n print(c())",
                "require(\"debug\").seterrorhandler(function(e) { while (true) {} }) \n throw 1",
                "require(\"debug\").setdebughook(function(...) { while (true) {} }) \n (@() 1)()",
                "const function [pure] f() { while (true) {} } \n const X = f()",
                "[3, 1, 2].sort(function(a, b) { while (true) {} })");
    }

    @ParameterizedTest
    @MethodSource("endless")
    void noScriptOutlastsItsTicks(String script) {
        vm.limitTicks(10_000);

        assertThat(exceeded(script).kind()).isEqualTo(BudgetException.Kind.TICKS);
        vm.stack().setNativeDebugHook(null);
        assertThat(vm.eval("return 6 * 7")).isEqualTo(42L);
    }

    @Test
    void eachCallHasItsOwnTicks() {
        ScriptFunction count = vm.eval("return function(n) { for (local i = 0; i < n; i++) {} }", ScriptFunction.class);
        vm.limitTicks(1000);

        for (int call = 0; call < 10; call++) {
            count.call(990);
        }
        assertThatThrownBy(() -> count.call(1010))
                .hasMessage("eval:1: the script has run for more than its limit of 1000 ticks");
        vm.removeLimits();
        assertThat(count.call(100_000)).isNull();
    }

    @Test
    void theExceptionHasTheScriptsStack() {
        vm.limitTicks(100);

        BudgetException exception = exceeded("function spin() {\n  while (true) {}\n}\nspin()\nreturn 1");

        assertThat(exception.scriptStack())
                .map(StackTraceElement::toString)
                .containsExactly("quirrel.spin(eval:2)", "quirrel.__main__(eval:4)");
        assertThat(exception.getStackTrace()).startsWith(exception.scriptStack().get(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "::numbers.sort()",
                "require(\"string\").regexp(\"(a*)*b\").search(::text)",
                "require(\"regexp2\")(\"(a*)*\\\\1b\").match(::text)"
            })
    void ticksPassInsideOneLibraryCall(String script) {
        vm.put("numbers", new Random(1).ints(20_000).toArray()).put("text", "a".repeat(5000));
        vm.limitTicks(50);

        BudgetException exception = exceeded(script);

        assertThat(exception.kind()).isEqualTo(BudgetException.Kind.TICKS);
        assertThat(exception.scriptStack().get(0).isNativeMethod()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"while (true) {}", "while (true) require(\"string\").regexp(\"(a*)*b\").search(::text)"})
    void timeRunsOut(String script) {
        vm.put("text", "a".repeat(5000)).limitTime(Duration.ofMillis(20));

        assertThat(exceeded(script)).hasMessageEndingWith("longer than its limit of 20 ms");
        assertThat(exceeded(script).kind()).isEqualTo(BudgetException.Kind.TIME);
    }

    @Test
    void aSortInRunsIsStillRight() {
        long[] numbers = new Random(2).longs(600_000, -1000, 1 << 20).toArray();

        long[] sorted = vm.put("numbers", numbers).eval("return ::numbers.sort()", long[].class);

        assertThat(sorted).isEqualTo(Arrays.stream(numbers).sorted().toArray());
    }

    @Test
    void aShorterTimeHoldsAfterALongerOne() {
        vm.limitTime(Duration.ofDays(1)).eval("return 1");

        vm.limitTime(Duration.ofMillis(1));

        assertThat(exceeded("while (true) {}").kind()).isEqualTo(BudgetException.Kind.TIME);
    }

    @Test
    void whatIsExemptUsesUpNothing() {
        ScriptFunction count = vm.eval("return function(n) { for (local i = 0; i < n; i++) {} }", ScriptFunction.class);
        vm.define("aside", (Callback)
                none -> vm.boundary.vm.budget().exempt(() -> Optional.ofNullable(count.call(5000))));
        vm.limitTicks(100);

        assertThat(vm.eval("aside() \n aside() \n return 1")).isEqualTo(1L);
        assertThat(exceeded("aside() \n while (true) {}").kind()).isEqualTo(BudgetException.Kind.TICKS);
    }

    @Test
    void anotherThreadStopsACall() {
        CompletableFuture<Void> started = new CompletableFuture<>();
        CompletableFuture<Boolean> stopped = started.thenApplyAsync(none -> vm.stop());
        vm.define("started", (Callback) none -> started.complete(null));

        assertThat(exceeded("started() \n while (true) {}").kind()).isEqualTo(BudgetException.Kind.STOPPED);
        assertThat(stopped.join()).isTrue();
    }

    @Test
    void aStopBetweenCallsStopsNone() {
        assertThat(vm.stop()).isFalse();

        assertThat(vm.eval("for (local i = 0; i < 9; i++) {} \n return 1")).isEqualTo(1L);
    }

    @Test
    void aNativeThatSwallowsTheExceptionDoesNotSaveTheScript() {
        vm.define("shield", (Callback) arguments -> {
            try {
                return ((ScriptFunction) arguments.get(0)).call();
            } catch (BudgetException swallowed) {
                return null;
            }
        });
        vm.limitTicks(100);

        assertThat(exceeded("shield(function() { while (true) {} }) \n ::went_on <- true"))
                .isNotNull();
        assertThat(vm.globals().get("went_on")).isNull();
    }

    @Test
    void theStackApiIsLimitedInsideWithStack() {
        vm.limitTicks(100);

        assertThatThrownBy(() -> vm.withStack(v -> {
                    v.compile("while (true) {}", "loop.nut", true);
                    v.pushRootTable();
                    return v.call(1, false, true);
                }))
                .isInstanceOf(BudgetException.class);
        assertThat(vm.stack().getTop()).isZero();
    }

    @Test
    void aModuleThatWasEndedCanBeLoadedAgain() {
        vm.setLoader(ModuleLoader.map(Map.of("slow.nut", "for (local i = 0; i < 500; i++) {} \n return 7")));
        vm.limitTicks(100);
        assertThatThrownBy(() -> vm.require("slow.nut")).isInstanceOf(BudgetException.class);

        assertThat(vm.removeLimits().require("slow.nut")).isEqualTo(7L);
    }

    @Test
    void aTaskThatWasEndedFaultsAndTheOthersGoOn() {
        CompletableFuture<Long> endless = vm.eval("return (async function() { while (true) {} })()", ScriptObject.class)
                .asFuture(Long.class);
        CompletableFuture<Long> other = vm.eval("return (async function() { return 5 })()", ScriptObject.class)
                .asFuture(Long.class);
        vm.limitTicks(1000);

        assertThatThrownBy(vm::pump).isInstanceOf(BudgetException.class);
        vm.pump();

        assertThat(other).isCompletedWithValue(5L);
        assertThatThrownBy(() -> endless.getNow(0L)).hasMessageContaining("the task has been ended");
        assertThat(reported).isEmpty();
    }

    @Test
    void timersAndObservablesWorkAfterOneWasEnded() {
        vm.eval("""
                from "frp" import Watched, Computed
                from "dagor.workcycle" import defer
                let source = Watched(0)
                let twice = Computed(function() { while (source.get() == 1) {} \n return 2 * source.get() })
                ::heard <- []
                twice.subscribe(@(value) ::heard.append(value))
                ::keep <- {source, twice}
                defer(function() { while (true) {} })
                defer(function() { ::heard.append("deferred") })
                source.set(1)""");
        vm.limitTicks(1000);

        assertThatThrownBy(vm::pump).isInstanceOf(BudgetException.class);
        assertThatThrownBy(vm::pump).isInstanceOf(BudgetException.class);
        vm.eval("::keep.source.set(4)");
        vm.pump();

        assertThat(vm.globals().get("heard")).isEqualTo(List.of("deferred", 8L));
    }

    @Test
    void garbageIsNotCounted() {
        vm.limitMemory(4 * MEGABYTE);

        assertThat(vm.eval("""
                local total = 0
                for (local i = 0; i < 50; i++) {
                  local big = array(200000, i)
                  total += big.len()
                  big = null
                }
                return total""")).isEqualTo(10_000_000L);
    }

    @Test
    void measuringKeepsTheArgumentsOfACallThatIsBeginning() {
        ScriptFunction repeat = vm.eval("""
                function gather(first, ...) { yield first[0] + vargv[0][0] }
                function fill(first, second = [2]) { yield first[0] + second[0] }
                return function() {
                  local total = 0
                  for (local i = 0; i < 20000; i++) total += (resume gather.call(null, [1], [3])) + (resume fill.call(null, [1]))
                  return total
                }""", ScriptFunction.class);

        vm.limitMemory(vm.memoryUsed() + 10_000);

        assertThat(repeat.call()).isEqualTo(140_000L);
    }

    @Test
    void whatTheHostHasDroppedIsNotCounted() {
        ScriptFunction make = vm.eval("return @() array(100000, 1)", ScriptFunction.class);
        vm.limitMemory(16 * MEGABYTE);

        for (int round = 0; round < 30; round++) {
            assertThat(make.callFor(ScriptObject.class).type()).isEqualTo("array");
        }
    }

    @Test
    void aFullVmCanFreeItselfButNotCreepOn() {
        vm.limitMemory(2 * MEGABYTE).eval("::all <- []");
        ScriptFunction leak = vm.eval("return function() { while (true) ::all.append({a = 1}) }", ScriptFunction.class);
        ScriptFunction free = vm.eval("return function() { ::all = [] }", ScriptFunction.class);

        assertThatThrownBy(leak::call).hasMessage("eval:1: the script needs more than its limit of 2097152 bytes");
        free.call();
        assertThat(vm.memoryUsed()).isLessThan(MEGABYTE);

        for (int frame = 0; frame < 30; frame++) {
            assertThatThrownBy(leak::call).isInstanceOf(BudgetException.class);
        }
        assertThat(vm.memoryUsed()).isBetween(3L * MEGABYTE / 2, 3L * MEGABYTE);
        assertThat(vm.put("all", null).eval("return array(1000).len()")).isEqualTo(1000L);
    }

    /** In a JVM with little more heap than the limit, any memory that goes uncounted ends in another error. */
    @Test
    void noScriptTakesTheHostsHeap() throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx40m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        GreedyScripts.class.getName())
                .redirectErrorStream(true)
                .start();

        List<String> outcomes = java.inputReader().lines().toList();

        assertThat(java.waitFor()).isZero();
        assertThat(outcomes).hasSameSizeAs(GreedyScripts.ALL).allMatch(line -> line.startsWith("MEMORY "));
    }
}
