package nuthatch.vm.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nuthatch.vm.Transcript;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceCounterTest {
    private static final int CHECKS_PER_SCRIPT = 40;

    private final Vm vm = new Vm();
    private final Heap heap = vm.heap();

    static List<Path> scripts() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/scripts"))) {
            return files.filter(file -> file.toString().endsWith(".nut"))
                    .filter(file -> !file.getParent().endsWith("lib"))
                    .sorted()
                    .toList();
        }
    }

    /** This finds an object of the library that changes what it holds without a write check. */
    @ParameterizedTest
    @MethodSource("scripts")
    void theCountsAgreeWithATraceWhileAScriptRuns(Path script) {
        List<String> mistakes = new ArrayList<>();

        Transcript.of(script, SourceReader.FILES, running -> {
            running.collector().startCounting();
            running.ticker().interrupt();
            running.debugging().attach(new DebugListener() {
                private int checks;

                @Override
                public void onInterrupt(Fiber fiber) {
                    if (++checks <= CHECKS_PER_SCRIPT) {
                        mistakes.addAll(mistakesIn(running.heap()));
                        running.ticker().interruptAt(running.ticker().now() + checks / 4);
                    }
                }
            });
        });

        assertThat(mistakes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theyAgreeThroughChangesOfLargeContainersAndGoingBack(long seed) {
        Random random = new Random(seed);
        Array list = new Array(heap);
        Table index = new Table(heap);
        list.resize(500, Nil.NULL);
        LongStream.range(0, 500).forEach(key -> index.put(key, key));
        vm.registry().put(list, index);
        vm.collector().startCounting();
        Checkpoint checkpoint = heap.checkpoint();
        for (int step = 0; step < 3_000; step++) {
            int at = random.nextInt(list.size());
            Object value = random.nextBoolean() ? new Array(heap) : list.getRaw(random.nextInt(list.size()));
            switch (random.nextInt(14)) {
                case 0, 1, 2 -> list.set(at, value);
                case 3 -> list.insert(at, value);
                case 4 -> list.swap(0, at);
                case 5 -> list.resize(step % 20 == 0 ? 10 + 2L * at : list.size() + 1, value);
                case 6, 7 -> index.put(random.nextBoolean() ? value : Long.valueOf(at), value);
                case 8 ->
                    index.keysInInsertionOrder()
                            .skip(at % 50)
                            .limit(step % 9)
                            .toList()
                            .forEach(index::remove);
                case 9 -> IntStream.range(0, step % 200).forEach(more -> list.set((at + more) % list.size(), value));
                case 10 -> {
                    if (value instanceof Array holder) {
                        holder.add(random.nextBoolean() ? holder : list.getRaw(at));
                    }
                }
                case 11 -> {
                    if (step % 3 == 0) {
                        heap.restore(checkpoint);
                    } else {
                        checkpoint = heap.checkpoint();
                    }
                }
                default -> assertThat(mistakesIn(heap)).as("at step %d", step).isEmpty();
            }
        }
        assertThat(heap.referenceCounter().collectCycles()).isNotEmpty();
        assertThat(heap.referenceCounter().findCycles()).isEmpty();
    }

    @Test
    void aWriteToAHugeArrayLogsOnlyItsPage() {
        Array huge = new Array(heap);
        huge.resize(1_000_000, new Table(heap));
        WriteLog log = new WriteLog(new ReferenceFinder(heap.owner));

        assertThat(log.willWrite(huge, 777, 778)).isFalse();

        assertThat(log.entries().stream()
                        .mapToInt(entry -> entry.referents().length)
                        .sum())
                .isBetween(1, 64);
    }

    /** All that can be reached must be counted, and all else that is counted must be held by a cycle. */
    private static List<String> mistakesIn(Heap heap) {
        List<String> mistakes = new ArrayList<>();
        List<HeapObject> unreachable = heap.referenceCounter().findCycles();
        heap.forEachReachable(object -> {
            if (!heap.referenceCounter().isReferenced(object)) {
                mistakes.add("taken for dead: " + object.getClass());
            }
        });
        var unused = Garbage.free(
                unreachable,
                new ReferenceFinder(heap.owner),
                freed -> mistakes.add("taken for alive: " + freed.getClass()));
        return mistakes;
    }
}
