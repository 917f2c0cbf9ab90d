package nuthatch.vm.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import nuthatch.vm.Quirrel;
import nuthatch.vm.bytecode.InstructionInfo;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;

/** Nobody can tell whether code has been compiled, not even a debugger. */
class CompiledCodeTest {
    private static final long HOT = (long) Tiering.STANDARD.warm + Tiering.STANDARD.hot;
    private static final long ROUNDS = 2 * HOT;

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

    private static final String MIXED = """
            let twice = @(x) x * 2
            return function(rounds, item) {
              local whole = 0, real = 0.5, text = "a", maybe = null, flag = false
              for (local i = 0; i < rounds; i++) {
                whole += twice(i)
                item.weight = whole
                real = real * 0.5 + i
                text = i % 2 ? "odd" : "even"
                maybe = i % 3 ? null : i
                flag = !flag
              }
              return whole
            }
            """;

    private Vm vm = open(Tiering.STANDARD);
    private final Closure sum = (Closure) evaluate(SUM);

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

    @Test
    void anErrorIsAtItsOwnLineWithEveryVariable() {
        List<String> seen = inBothTiers(views -> {
            vm.debugging().attach(new DebugListener() {
                @Override
                public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
                    views.add(view(fiber));
                }
            });
            Object failing = evaluate(MIXED.replace("real * 0.5", "real * 0.5 + 1 / (5000 - i)"));
            assertThatThrownBy(() -> call(failing, ROUNDS, evaluate("return { weight = 0 }")))
                    .hasMessage("integer division by zero");
        });

        assertThat(seen).singleElement().asString().contains("line 7:", "25005000");
    }

    @Test
    void aPauseAtAnyTickShowsWhatTheInterpreterWould() {
        List<String> seen = inBothTiers(views -> {
            vm.debugging().attach(new DebugListener() {
                @Override
                public void onInterrupt(Fiber fiber) {
                    views.add(view(fiber));
                    vm.ticker().interruptAt(vm.ticker().now() + 101);
                }
            });
            vm.ticker().interrupt();
            call(evaluate(MIXED), ROUNDS, evaluate("return { weight = 0 }"));
        });

        assertThat(seen).hasSizeGreaterThan(100);
    }

    @Test
    void aVariableThatIsSetWhileACalleeIsPausedKeepsItsValue() {
        List<String> results = inBothTiers(views -> {
            Object mixed = evaluate(MIXED);
            vm.debugging().attach(new DebugListener() {
                @Override
                public void onInterrupt(Fiber fiber) {
                    if (fiber.depth() == 2) {
                        fiber.frame(1).set(3, 0.25f);
                    } else {
                        vm.ticker().interrupt();
                    }
                }
            });
            vm.ticker().interruptAt(3 * HOT);
            views.add(call(mixed, ROUNDS, evaluate("return { weight = 0 }"))
                    .getClass()
                    .getSimpleName());
        });

        assertThat(results).containsExactly("Float");
    }

    @Test
    void aProbeThatIsPlacedByAWriteComesBeforeTheNextInstruction() {
        List<String> seen = inBothTiers(views -> {
            Closure mixed = (Closure) evaluate(MIXED);
            Table item = (Table) evaluate("return { weight = 0 }");
            vm.debugging().attach(new DebugListener() {
                private boolean written;

                @Override
                public void onInterrupt(Fiber fiber) {
                    vm.heap().watch(Set.of(item));
                }

                @Override
                public void onWrite(HeapObject object, Object key) {
                    vm.heap().watch(Set.of());
                    setProbes(true);
                }

                @Override
                public boolean wantsProbe(Prototype function, int position) {
                    return written;
                }

                @Override
                public void onProbe(Fiber fiber) {
                    views.add(view(fiber));
                    setProbes(false);
                }

                private void setProbes(boolean wanted) {
                    written = wanted;
                    vm.debugging().refreshProbes();
                }
            });
            vm.ticker().interruptAt(3 * HOT);
            call(mixed, ROUNDS, item);
        });

        assertThat(seen).singleElement().asString().contains("line 7:");
    }

    @Test
    void aFailureOfTheHeapLeavesEveryVariableForTheCatchClause() {
        List<String> seen = inBothTiers(views -> {
            Object counting = evaluate("""
                    return function(item) {
                      local count = 0
                      try {
                        while (true) {
                          count++
                          item.weight = null
                        }
                      } catch (e) {
                        return $"{e} {count}"
                      }
                    }
                    """);
            Table item = (Table) evaluate("return { weight = 0 }");
            vm.debugging().attach(new DebugListener() {
                @Override
                public void onInterrupt(Fiber fiber) {
                    vm.heap().watch(Set.of(item));
                }

                @Override
                public void onWrite(HeapObject object, Object key) {
                    throw new OutOfMemoryError();
                }
            });
            vm.ticker().interruptAt(vm.ticker().now() + ROUNDS);
            views.add((String) call(counting, item));
        });

        assertThat(seen).containsExactly("out of memory " + ROUNDS);
    }

    @Test
    void probesSeeEveryInstructionAndTheCodeComesBackAfterThem() {
        List<Integer> cold = positionsOfShortRun();
        sum(ROUNDS, "{ weight = 2 }");
        List<Op> compiled = compiledIn(sum);

        assertThat(positionsOfShortRun()).hasSizeGreaterThan(30).isEqualTo(cold);
        assertThat(compiledIn(sum)).isNotEmpty().isEqualTo(compiled);
    }

    @Test
    void codeIsCompiledAroundAProbe() {
        int[] arrivals = {0};
        vm.debugging().attach(new DebugListener() {
            @Override
            public boolean wantsProbe(Prototype function, int position) {
                InstructionInfo info = function.code().info(position);
                return info.startsStatement() && info.line() == 5;
            }

            @Override
            public void onProbe(Fiber fiber) {
                arrivals[0]++;
            }
        });

        assertThat(sum(2 * ROUNDS, "{ weight = 2 }")).isEqualTo(2 * ROUNDS);
        assertThat(arrivals[0]).isEqualTo(2 * ROUNDS);
        assertThat(compiledIn(sum)).isNotEmpty();
    }

    @Test
    void aReplayOfCompiledCodeTicksAsTheFirstRunDid() {
        Checkpoint start = vm.heap().checkpoint();
        sum(ROUNDS, "{ weight = 2 }");
        long first = vm.ticker().now();

        vm.heap().restore(start);
        sum(ROUNDS, "{ weight = 2 }");

        assertThat(vm.ticker().now()).isEqualTo(first).isGreaterThan(HOT);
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

    /** Does the same in two new VMs, which must note the same. */
    private List<String> inBothTiers(Consumer<List<String>> scenario) {
        List<String> interpreted = new ArrayList<>();
        vm = open(Tiering.INTERPRETED);
        scenario.accept(interpreted);
        List<String> compiled = new ArrayList<>();
        vm = open(Tiering.STANDARD);
        scenario.accept(compiled);

        assertThat(compiled).isEqualTo(interpreted);
        assertThat(vm.debugging().functions())
                .anyMatch(function -> Arrays.stream(function.ops).anyMatch(CompiledCode.class::isInstance));
        return compiled;
    }

    /** The tick, and every frame with its live registers. */
    private String view(Fiber fiber) {
        StringBuilder text = new StringBuilder("tick " + vm.ticker().now());
        for (int index = 1; index <= fiber.depth; index++) {
            CallFrame frame = fiber.frames[index];
            text.append("; entered %d, at %d, line %d:"
                    .formatted(
                            frame.entered,
                            frame.position,
                            fiber.frame(fiber.depth - index).line()));
            for (int slot = frame.base; slot < fiber.endOfFrame(index); slot++) {
                text.append(' ').append(ValueText.of(fiber.get(slot)));
            }
        }
        return text.toString();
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
        vm.debugging().detach();
        return positions;
    }

    private static Vm open(Tiering tiering) {
        Vm opened = Quirrel.open();
        opened.setTiering(tiering);
        return opened;
    }

    private static List<Op> compiledIn(Closure function) {
        return Arrays.stream(function.prototype.ops)
                .filter(CompiledCode.class::isInstance)
                .toList();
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
