package nuthatch.vm.dagor.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import nuthatch.vm.Quirrel;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import org.junit.jupiter.api.Test;

class JsonPropertiesTest {
    private static final String SYNTAX = "[]{},:\"\\/*-+.e019 \n\tux\0\377";

    private final Random random = new Random(13);
    private final Vm vm = Quirrel.open();

    @Test
    void whatIsWrittenReadsBackTheSame() {
        for (int round = 0; round < 2000; round++) {
            Object value = randomValue(4);
            assertSame(JsonModule.parse(vm, write(value)), value);
        }
    }

    @Test
    void mutatedTextIsReadOrRefusedWithItsPlace() {
        int refused = 0;
        int rounds = 10_000;
        for (int round = 0; round < rounds; round++) {
            String text = mutate(write(randomValue(3)));
            try {
                Object value = JsonModule.parse(vm, text);
                assertSame(JsonModule.parse(vm, JsonSyntax.respell(text, vm.ticker())), value);
            } catch (ScriptError error) {
                refused++;
                assertThat(error.getMessage())
                        .as(text)
                        .matches("Failed to parse json: JSON parse error at line \\d+, col \\d+: .+")
                        .doesNotEndWith("Invalid JSON");
            } catch (MalformedJson malformed) {
                throw new AssertionError("read, though the engine refuses it: " + text, malformed);
            }
        }
        assertThat(refused).isBetween(rounds / 10, rounds * 9 / 10);
    }

    private String write(Object value) {
        return JsonWriter.write(vm.mainFiber(), value, random.nextBoolean());
    }

    private String mutate(String text) {
        StringBuilder mutated = new StringBuilder(text);
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int at = random.nextInt(mutated.length() + 1);
            int from = random.nextInt(SYNTAX.length());
            mutated.replace(at, at + random.nextInt(3), SYNTAX.substring(from, from + random.nextInt(2)));
        }
        return mutated.toString();
    }

    private Object randomValue(int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 8)) {
            case 0 -> Nil.NULL;
            case 1 -> random.nextBoolean();
            case 2 -> random.nextLong() >> random.nextInt(Long.SIZE);
            case 3 -> Math.scalb(random.nextFloat() - 0.5f, random.nextInt(-140, 128));
            case 4 -> randomString();
            case 5 -> {
                Array array = new Array(vm.heap());
                for (int left = random.nextInt(8); left > 0; left--) {
                    array.add(randomValue(depth - 1));
                }
                yield array;
            }
            default -> {
                Table table = new Table(vm.heap());
                for (int left = random.nextInt(4); left > 0; left--) {
                    table.put(randomString(), randomValue(depth - 1));
                }
                yield table;
            }
        };
    }

    /** Any bytes but NUL, which the engine writes and does not read. */
    private String randomString() {
        StringBuilder bytes = new StringBuilder();
        random.ints(random.nextInt(8), 1, 256).forEach(bytes::appendCodePoint);
        return bytes.toString();
    }

    private static void assertSame(Object actual, Object expected) {
        if (actual instanceof Array read && expected instanceof Array array) {
            assertThat(read.size()).isEqualTo(array.size());
            for (int index = 0; index < array.size(); index++) {
                assertSame(read.get(index), array.get(index));
            }
        } else if (actual instanceof Table read && expected instanceof Table table) {
            assertThat(read.size()).isEqualTo(table.size());
            for (int at = table.next(0); at >= 0; at = table.next(at + 1)) {
                assertSame(read.get(table.keyAt(at)), table.valueAt(at));
            }
        } else {
            assertThat(actual).isEqualTo(expected);
        }
    }
}
