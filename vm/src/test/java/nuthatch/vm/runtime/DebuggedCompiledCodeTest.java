package nuthatch.vm.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import nuthatch.vm.bytecode.InstructionInfo;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.heap.HeapObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nobody can tell whether code has been compiled, not even a debugger. */
class DebuggedCompiledCodeTest extends HotCodeFixture {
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
    void anErrorInAnInlinedFunctionShowsTheDefaultsOfItsOwnClosure() {
        List<String> seen = inBothTiers(views -> {
            vm.debugging().attach(new DebugListener() {
                @Override
                public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
                    views.add(view(fiber));
                }
            });
            Object failing = evaluate("""
                    let dividing = @(whole, name) @(by, dividend = whole, label = name) dividend / by
                    return function(rounds) {
                      let functions = [dividing(70000, "first"), dividing(0.5, "second")]
                      local sum = 0
                      for (local i = rounds; i >= 0; i--) sum += functions[1 - i % 2](i)
                    }
                    """);
            assertThatThrownBy(() -> call(failing, ROUNDS)).hasMessage("float division by zero");
        });

        assertThat(seen).singleElement().asString().endsWith(" 0 0.5 second");
    }

    @ParameterizedTest
    @ValueSource(longs = {2, 20_000})
    void aCheckpointUndoesTheWritesOfALoopToFewObjectsOrMany(long count) {
        Object items = call(evaluate("return @(count) [].resize(count).map(@(_) { weight = 1 })"), count);
        Object add = evaluate("""
                return function(items, rounds, amount) {
                  let count = items.len()
                  local sum = 0
                  for (local i = 0; i < rounds; i++) sum += (items[i % count].weight += amount)
                  return sum
                }
                """);
        call(add, items, ROUNDS, 0L);

        Checkpoint start = vm.heap().checkpoint();
        assertThat(call(add, items, count, 2L)).isEqualTo(3 * count);
        vm.heap().restore(start);

        assertThat(call(add, items, count, 0L)).isEqualTo(count);
        assertThat(((Closure) add).prototype.executable.savesOften).isEqualTo(count > 2);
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
    void aDebuggersCallbacksAreCompiledInAndOutAgainInTheMidstOfALoop() {
        long[] passes = {0};
        long attachAt = vm.ticker().now() + ROUNDS;
        DebugListener counting = new DebugListener() {
            @Override
            public Map<Integer, Instrument.Callback> callbacksFor(Prototype function) {
                Map<Integer, Instrument.Callback> callbacks = new HashMap<>();
                for (int position = 0; position < function.code().infos().size(); position++) {
                    InstructionInfo info = function.code().info(position);
                    if (info.startsStatement() && info.line() == 5) {
                        callbacks.put(position, (fiber, from, to) -> passes[0]++);
                    }
                }
                return callbacks;
            }

            @Override
            public void onInterrupt(Fiber fiber) {
                assertThat(compiledIn(sum)).isNotEmpty();
                vm.debugging().detach();
            }
        };
        vm.debugging().attach(new DebugListener() {
            @Override
            public void onInterrupt(Fiber fiber) {
                assertThat(compiledIn(sum)).isNotEmpty();
                vm.debugging().attach(counting);
                vm.ticker().interruptAt(attachAt + ROUNDS);
            }
        });
        vm.ticker().interruptAt(attachAt);

        assertThat(sum(4 * ROUNDS, "{ weight = 2 }")).isEqualTo(4 * ROUNDS);
        assertThat(passes[0]).isEqualTo(ROUNDS);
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
}
