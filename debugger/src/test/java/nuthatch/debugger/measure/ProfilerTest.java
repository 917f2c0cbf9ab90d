package nuthatch.debugger.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.runtime.Tiering;
import org.junit.jupiter.api.Test;

/** The clock is the test's: a backward jump or a call takes a microsecond, and printing a millisecond a byte. */
class ProfilerTest extends MeasuringFixture {
    private static final long MICROSECOND = 1_000;
    private static final long MILLISECOND = 1_000_000;

    private long printing;

    private final SampleTrigger everywhere = new SampleTrigger() {
        private long last;

        @Override
        public boolean isDue() {
            return true;
        }

        @Override
        public void sample(LongConsumer take) {
            long now = printing + vm.ticker().now() * MICROSECOND;
            take.accept(now - last);
            last = now;
        }

        @Override
        public void stop() {}
    };

    private Profile profile;

    @Override
    void onPrint(String bytes) {
        printing += bytes.length() * MILLISECOND;
    }

    @Test
    void timeGoesToTheFunctionAndLineThatSpentIt() throws IOException {
        run("""
                function spin(count) {
                  local left = count
                  while (left > 0) left--
                }
                function work() {
                  spin(1000)
                  print("ab")
                }
                work()
                spin(50)
                """);

        assertThat(profile.asFoldedStacks().lines())
                .containsExactlyInAnyOrder(
                        "__main__ (main.nut:1) 2",
                        "__main__ (main.nut:1);work (main.nut:5) 1",
                        "__main__ (main.nut:1);work (main.nut:5);spin (main.nut:1) 1000",
                        "__main__ (main.nut:1);work (main.nut:5);print (native) 2000",
                        "__main__ (main.nut:1);spin (main.nut:1) 50");
        assertThat(profile.functions()).extracting(row -> row.function().name()).startsWith("print", "spin");
        assertThat(totals("work").total()).isEqualTo(3001 * MICROSECOND);
        assertThat(profile.files().get(0).lines()).contains(entry(3, 1050 * MICROSECOND), entry(7, 2 * MILLISECOND));
    }

    @Test
    void compiledCodeHasTheSameCallsAndLines() throws IOException {
        String code = """
                let add = @(a, b) a + b
                function work(items) {
                  local a = 0, b = 1
                  for (local i = 0; i < 600; i++) {
                    a = add(a, items.len())
                    b = b * 3 + a
                    b = b % 1000 + i
                  }
                }
                work([1, 2])
                """;
        tiering = Tiering.INTERPRETED;
        run(code);
        Profile interpreted = profile;
        tiering = Tiering.AT_SECOND_CALL;
        run(code);

        assertThat(profile.functions())
                .extracting(row -> row.function().name() + " " + row.calls())
                .contains("len 600", "work 1")
                .containsExactlyInAnyOrderElementsOf(interpreted.functions().stream()
                        .map(row -> row.function().name() + " " + row.calls())
                        .toList());
        assertThat(profile.files().get(0).lines().keySet())
                .isSubsetOf(1, 2, 3, 4, 5, 6, 7, 10)
                .contains(4, 5);
    }

    @Test
    void everyWayOfCallingCountsOnceAndALoopAtTheStartDoesNot() throws IOException {
        run("""
                function whiles(n) { while (n > 0) n-- }
                function does(n) { do { n-- } while (n > 0) }
                function fors(n) { for (;;) if (n-- == 0) break }
                function tail(n) { if (n > 0) return tail(n - 1) }
                function generator() { yield 1; yield 2 }
                class Point { constructor() {} function _add(other) { return this } }
                foreach (f in [whiles, does, fors, tail]) f(5)
                foreach (_ in generator()) {}
                let sum = Point() + Point()
                ;[1, 2, 3].map(function callback(x) { return x.tostring() })
                """);

        assertThat(profile.functions().stream()
                        .collect(Collectors.toMap(row -> row.function().name(), Profile.Totals::calls)))
                .contains(
                        entry("whiles", 1L),
                        entry("does", 1L),
                        entry("fors", 1L),
                        entry("tail", 6L),
                        entry("generator", 1L),
                        entry("constructor", 2L),
                        entry("_add", 1L),
                        entry("map", 1L),
                        entry("callback", 3L),
                        entry("tostring", 3L));
    }

    @Test
    void recursionCountsOnceInATotalAndADeepStackKeepsItsEnds() throws IOException {
        run("""
                function dive(n) {
                  if (n > 0) dive(n - 1)
                  else print("x")
                }
                dive(1000)
                """);

        assertThat(totals("dive").total()).isEqualTo(MILLISECOND + 1000 * MICROSECOND);
        assertThat(chainTo("print"))
                .hasSize(2 * Profiler.FRAMES_AT_EACH_END + 1)
                .startsWith("__main__", "dive")
                .containsOnlyOnce(Profiler.LEFT_OUT.name());
    }

    @Test
    void aThreadRunsUnderItsCallerAndAGeneratorUnderWhoeverResumesIt() throws IOException {
        run("""
                function produce() {
                  yield 0
                  print("x")
                }
                function body() {
                  suspend()
                  foreach (_ in produce()) {}
                }
                let thread = newthread(body)
                thread.call()
                thread.wakeup()
                """);

        assertThat(chainTo("print")).containsExactly("__main__", "wakeup", "body", "produce", "print");
    }

    @Test
    void aFailedRunHasItsProfileAndNamesCannotBreakTheFormat() throws IOException {
        write("a;b.nut", "print(\"x\")\nthrow \"late\"");
        run("require(\"a;b.nut\")");

        assertThat(printed).contains("late");
        assertThat(profile.asFoldedStacks().lines())
                .contains("__main__ (main.nut:1);require (native);__main__ (a_b.nut:1);print (native) 1000");
    }

    private void run(String code) throws IOException {
        profile = measure(new Profiler(everywhere), code);
    }

    private Profile.Totals totals(String name) {
        return profile.functions().stream()
                .filter(row -> row.function().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private List<String> chainTo(String nativeName) {
        String line = profile.asFoldedStacks()
                .lines()
                .filter(each -> each.contains(";" + nativeName + " (native) "))
                .findFirst()
                .orElseThrow();
        return Stream.of(line.split(";"))
                .map(frame -> frame.substring(0, frame.indexOf(" (")))
                .toList();
    }
}
