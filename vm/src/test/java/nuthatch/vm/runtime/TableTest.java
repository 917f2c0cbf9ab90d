package nuthatch.vm.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.IterationOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private final Heap heap = new Vm().heap();

    @ParameterizedTest
    @ValueSource(ints = {3, 12, 200})
    void behavesAsAMapInInsertionOrderAndLeavesItsCopiesAlone(int distinctKeys) {
        heap.setIterationOrder(IterationOrder.ofSeed(0));
        Random random = new Random(distinctKeys);
        Table table = new Table(heap);
        Map<Object, Object> model = new LinkedHashMap<>();
        for (int step = 0; step < 3_000; step++) {
            Table copy = step % 10 == 0 ? table.copy() : null;
            List<Map.Entry<Object, Object>> before = entries(table);
            Object key = value(random.nextInt(distinctKeys));
            if (random.nextInt(5) < 2) {
                assertThat(table.remove(key)).isEqualTo(model.remove(key) != null);
            } else {
                table.put(key, value(step));
                model.put(key, value(step));
            }
            assertThat(table.get(key)).isEqualTo(model.get(key));
            assertThat(entries(table)).isEqualTo(List.copyOf(model.entrySet()));
            if (copy != null) {
                assertThat(entries(copy)).isEqualTo(before);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 12, 200})
    void theOrderDoesNotDependOnWhenItIsAskedFor(int distinctKeys) {
        Random random = new Random(distinctKeys);
        Table watched = new Table(heap);
        Table unwatched = new Table(heap);
        for (int step = 0; step < 3_000; step++) {
            Object key = value(random.nextInt(distinctKeys));
            boolean removes = step % 1_000 > 300 && random.nextInt(20) < (step % 1_000 > 600 ? 19 : 8);
            for (Table table : List.of(watched, unwatched)) {
                if (removes) {
                    table.remove(key);
                } else {
                    table.put(key, (long) step);
                }
            }
            assertThat(entries(watched)).hasSize(watched.size()).isEqualTo(entries(watched.copy()));
            if (step % 250 == 249) {
                assertThat(entries(unwatched)).isEqualTo(entries(watched));
            }
        }
    }

    @Test
    void objectsAsKeysComeInAnOrderThatOtherObjectsDoNotChange() {
        Table first = new Table(heap);
        Table second = new Table(heap);
        for (long number = 0; number < 20; number++) {
            first.put(new Array(heap), number);
            second.put(number % 2 == 0 ? new UserPointer(new Object()) : new Table(heap), number);
        }

        assertThat(entries(second).stream().map(Map.Entry::getValue))
                .containsExactlyElementsOf(
                        entries(first).stream().map(Map.Entry::getValue).toList());
    }

    @Test
    void aSeedShufflesTheOrderButLosesNothing() {
        Table table = new Table(heap);
        IntStream.range(0, 50).forEach(number -> table.put(value(number), true));
        List<Map.Entry<Object, Object>> inOrder = entries(table);

        heap.setIterationOrder(IterationOrder.ofSeed(7));

        assertThat(entries(table)).containsExactlyInAnyOrderElementsOf(inOrder).isNotEqualTo(inOrder);
        assertThat(table.unshuffledPositions().mapToObj(table::keyAt))
                .containsExactlyElementsOf(
                        inOrder.stream().map(Map.Entry::getKey).toList());
    }

    @Test
    void keysDifferByTypeButNotByFreezing() {
        Table table = new Table(heap);
        table.put(1L, "integer");
        table.put(1.0f, "float");

        assertThat(table.get(Values.freeze(1L))).isEqualTo("integer");
        assertThat(table.get(1.0f)).isEqualTo("float");
    }

    private static Object value(int number) {
        return switch (number % 4) {
            case 0 -> Long.valueOf((long) number << 30);
            case 1 -> "key" + number;
            case 2 -> Float.valueOf(number / 2f);
            default -> number == 3 ? Nil.NULL : Long.valueOf(number);
        };
    }

    private static List<Map.Entry<Object, Object>> entries(Table table) {
        List<Map.Entry<Object, Object>> entries = new ArrayList<>();
        for (int at = table.next(0); at >= 0; at = table.next(at + 1)) {
            entries.add(Map.entry(table.keyAt(at), table.valueAt(at)));
        }
        return entries;
    }
}
