package nuthatch.vm.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nuthatch.vm.Quirrel;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.dagor.NativeModules;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.RedoLog;
import nuthatch.vm.heap.RetainedMemory;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.project.Config;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Large arrays, tables and blobs are saved by the page. */
class LargeObjectsTest {
    private static final String WORLD = """
            let { blob } = require("iostream")
            let list = array(1500, "x")
            let index = {}
            for (local key = 0; key < 1000; key++)
              index[key] <- key
            local copy = {}
            let bytes = blob(5000)
            let changes = [
              @(n) list[n % list.len()] = n,
              @(n) list[n % list.len()] = $"s{n}",
              function(n) { for (local at = 0; at < n % 2000; at++) list[at % 100] = at + n },
              @(n) list.append(n * 0.5),
              @(n) list.insert(n % list.len(), n),
              @(n) list.remove(n % list.len()),
              @(n) n % 5 == 0 ? list.resize(200 + n % 3000, n) : null,
              @(n) index[n % 3000] <- n,
              @(n) index.rawdelete(n % 1000),
              function(n) { for (local key = 0; key < n % 300; key++) index[n + key] <- $"v{key}" },
              @(n) n % 20 == 0 ? index.clear() : null,
              @(n) copy = clone index,
              @(n) copy[-n] <- n,
              @(n) bytes[n % bytes.len()] = n,
              function(n) { bytes.seek(n % bytes.len()); bytes.writeblob(blob(n % 2000)) },
              @(n) n % 3 == 0 ? bytes.resize(1 + n % 9000) : bytes.swap2(),
            ]
            let sum = @(values) values.reduce(@(total, value, key) (total * 31 + $"{key}={value}".hash()) % 1000003, 0)
            return function(n) {
              if (n >= 0)
                return changes[n % changes.len()](n / changes.len())
              let found = index.keys().filter(@(key) key in index).len()
              return $"{sum(list)} {sum(index)} {found} {sum(copy)} {bytes.as_string().hash()}"
            }
            """;

    private final Vm vm = Quirrel.open();
    private final Heap heap = vm.heap();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void theyComeBackFromJoinedCheckpointsAndGoForwardByJoinedLeaps(long seed) {
        Object world = run(WORLD);
        List<Checkpoint> checkpoints = new ArrayList<>();
        List<Object> states = new ArrayList<>();
        for (int round = 0; round < 8; round++) {
            checkpoints.add(heap.checkpoint());
            states.add(play(world, seed * 100 + round));
        }
        assertThat(states).doesNotHaveDuplicates();
        heap.release(checkpoints.get(2));
        heap.release(checkpoints.get(3));

        List<RedoLog> leaps = new ArrayList<>();
        for (int round : new int[] {6, 5, 4, 1, 0}) {
            leaps.add(0, heap.retreat());
            assertThat(play(world, seed * 100 + round)).isEqualTo(states.get(round));
        }
        RedoLog joined = leaps.remove(2);
        leaps.get(2).absorb(joined);
        for (int round : new int[] {1, 4, 6, 7}) {
            heap.advance(leaps.remove(0));
            assertThat(play(world, seed * 100 + round)).isEqualTo(states.get(round));
        }
        heap.restore(checkpoints.get(0));
        assertThat(play(world, seed * 100)).isEqualTo(states.get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            array(1000000, 0)                             | large[777] = 1
            array(1000000, 0)                             | for (local n = 0; n < 500000; n++) large[777] = n
            array(1000000, 0).append(0)                   | large.append(1)
            array(1000000, 0)                             | large.pop()
            array(50000).map(@(_, n) [n, n]).totable()    | large[777] = 1
            array(50000).map(@(_, n) [n, n]).totable()    | large.fresh <- 1
            array(40000).map(@(_, n) [n, n]).totable()    | large.rawdelete(777)
            require("iostream").blob(10000000)            | large[777] = 1
            """)
    void aSmallChangeCostsLittle(String large, String change) {
        // The loop has a table work out its order, which it does only once.
        Object function =
                run("let large = " + large + "\nforeach (_ in large) break\nreturn function(_) { " + change + " }");
        Checkpoint checkpoint = heap.checkpoint();

        call(function, 0);

        assertThat(RetainedMemory.gainSince(vm.heap(), checkpoint).bytes()).isLessThan(10_000);
        RetainedMemory.measure(vm.heap(), List.of());
        assertThat(checkpoint.bytes() + checkpoint.deadBytes()).isBetween(1_000L, 20_000L);
    }

    private Object play(Object world, long seed) {
        Random random = new Random(seed);
        for (int step = 0; step < 30; step++) {
            call(world, random.nextInt(1_000_000));
        }
        return call(world, -1);
    }

    private Object call(Object function, long argument) {
        return Interpreter.invoke(vm.mainFiber(), Interpreter.OnError.PASS_ON, function, Nil.NULL, argument);
    }

    private Object run(String code) {
        World world = World.real(Path.of(""), InputStream.nullInputStream());
        Modules modules = new Modules(vm, Config.NONE, SourceReader.FILES, world);
        NativeModules.addAll(modules, new Host(world, Config.NONE, List.of()));
        Bindings bindings = Bindings.of(modules.newBindings("large", "large"));
        Closure main = Compiler.of(vm).compile(vm.mainFiber(), new Source("large", code), bindings, false);
        Object result = Interpreter.invoke(vm.mainFiber(), Interpreter.OnError.PASS_ON, main, Nil.NULL);
        vm.registry().put("script", result);
        return result;
    }
}
