package nuthatch.vm.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nuthatch.vm.Quirrel;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.heap.RedoLog;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of object, changed in every way, comes back from a checkpoint as it was. */
class CheckpointTest {
    private static final String WORLD = """
            class Unit { hp = 1; bag = null }
            local turns = 0
            local spare = {}
            let world = { list = [], index = {}, unit = Unit(), weak = spare.weakref(), heard = [] }
            let ticket = (function() { local n = 0; while (true) yield n++ })()
            let thread = ::newthread(function() { local n = 0; while (true) { let add = @() n++; add(); ::suspend(n) } })
            thread.call()
            let memo = @() static turns
            let changes = [
              @(n) world.list.append(n, n * 0.5, $"s{n}"),
              @(n) world.list.len() > 0 ? world.list.remove(n % world.list.len()) : null,
              @(n) world.list.insert(0, [n]),
              @(n) world.list.reverse(),
              @(n) world.list.resize(n % 7),
              @(n) world.index[n % 40] <- n,
              @(n) world.index.rawdelete(n % 40),
              @(n) world.index = clone world.index,
              @(n) world.unit.hp += n,
              @(n) world.unit.bag = {},
              @(n) Unit[$"method{n % 5}"] <- @() n,
              @(n) world.heard.append(resume ticket, thread.wakeup(), memo()),
              @(n) spare = null,
            ]
            function show(value) {
              if (::type(value) != "table" && ::type(value) != "array" && ::type(value) != "class")
                return $"{value}"
              local text = $"{value}("
              foreach (key, part in value)
                text = $"{text}{key}={show(part)},"
              return text
            }
            return {
              function change(n) { turns++; changes[n % changes.len()](n / changes.len()) }
              function describe() { return $"{turns} {show(world)} {show(Unit)} {world.unit.hp} {world.unit.bag}" }
            }
            """;

    private final Vm vm = Quirrel.open();
    private final Table script = load();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void restoringAnyCheckpointGivesTheSamePastAndTheSameFuture(long seed) {
        List<Checkpoint> checkpoints = new ArrayList<>();
        List<String> states = new ArrayList<>();
        for (int round = 0; round < 6; round++) {
            checkpoints.add(vm.heap().checkpoint());
            states.add(play(seed * 100 + round));
        }
        assertThat(states).doesNotHaveDuplicates();

        for (int round = 5; round >= 0; round--) {
            vm.heap().restore(checkpoints.get(round));
            assertThat(play(seed * 100 + round)).as("round %d", round).isEqualTo(states.get(round));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void leapsLeadToTheSameFutureWhateverHasBeenDoneInItsPlace(long seed) {
        List<String> states = new ArrayList<>();
        for (int round = 0; round < 6; round++) {
            vm.heap().checkpoint();
            states.add(play(seed * 100 + round));
        }
        List<RedoLog> redoLogs = new ArrayList<>();
        while (redoLogs.size() < 5) {
            redoLogs.add(0, vm.heap().retreat());
        }
        play(seed);
        RedoLog joined = redoLogs.remove(2);
        redoLogs.get(2).absorb(joined);

        for (int round : new int[] {1, 2, 4, 5}) {
            vm.heap().advance(redoLogs.remove(0));
            assertThat(play(seed * 100 + round)).as("round %d", round).isEqualTo(states.get(round));
        }
        vm.heap().retreat();
        vm.heap().retreat();
        assertThat(play(seed * 100 + 2)).isEqualTo(states.get(2));
    }

    @Test
    void releasingACheckpointKeepsTheWayToEarlierOnes() {
        Checkpoint first = vm.heap().checkpoint();
        String afterFirst = play(1);
        Checkpoint second = vm.heap().checkpoint();
        play(2);

        vm.heap().release(second);
        play(3);
        vm.heap().restore(first);

        assertThat(play(1)).isEqualTo(afterFirst);
        assertThatThrownBy(() -> vm.heap().restore(second)).isInstanceOf(IllegalArgumentException.class);
    }

    /** Makes some changes, and describes the world with the addresses of its objects and the time. */
    private String play(long seed) {
        Random random = new Random(seed);
        for (int step = 0; step < 60; step++) {
            call("change", (long) random.nextInt(100_000));
        }
        return call("describe") + " at " + vm.ticker().now();
    }

    private Object call(String function, Object... arguments) {
        Object[] all = Stream.concat(Stream.of(script), Stream.of(arguments)).toArray();
        return Interpreter.invoke(vm.mainFiber(), Interpreter.OnError.PASS_ON, script.get(function), all);
    }

    private Table load() {
        Closure main = Compiler.of(vm).compile(vm.mainFiber(), new Source("world", WORLD), Bindings.NONE, false);
        Object exports = Interpreter.invoke(vm.mainFiber(), Interpreter.OnError.PASS_ON, main, Nil.NULL);
        vm.registry().put("script", exports);
        return (Table) exports;
    }
}
