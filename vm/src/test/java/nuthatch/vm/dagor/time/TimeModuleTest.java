package nuthatch.vm.dagor.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import nuthatch.vm.Program;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;

class TimeModuleTest {
    /** A world that is in Berlin, where a second passes at each look at the clock. */
    private static final class Berlin implements World {
        private long seconds;

        @Override
        public Path workingFolder() {
            return Path.of("").toAbsolutePath();
        }

        @Override
        public InputStream input() {
            return InputStream.nullInputStream();
        }

        @Override
        public long runningNanoseconds() {
            return TimeUnit.SECONDS.toNanos(++seconds);
        }

        @Override
        @SuppressWarnings("unchecked") // One zone stands for another.
        public <T> T effect(Supplier<T> action) {
            T result = action.get();
            return result instanceof ZoneId ? (T) ZoneId.of("Europe/Berlin") : result;
        }
    }

    private static String print(String expressions) {
        StringBuilder printed = new StringBuilder();
        Output output = new Output() {
            @Override
            public void print(String bytes) {
                printed.append(bytes);
            }

            @Override
            public void error(String bytes) {
                throw new AssertionError(bytes);
            }
        };
        String code = "from \"dagor.time\" import *\nprint(" + expressions + ")";
        try (Program program = new Program(
                Path.of("test.nut"), List.of(), new Berlin(), output, (file, name) -> new Source(name, code))) {
            program.run();
        }
        return printed.toString();
    }

    @Test
    void localTimeIsInTheWorldsZone() {
        assertThat(print("format_unixtime(\"%F %T %z %Z\", 1688169600), unixtime_to_local_timetbl(0).hour"))
                .isEqualTo("2023-07-01 02:00:00 +0200 CEST 1");
    }

    @Test
    void aTimeThatSummerSkipsIsAnHourLater() {
        assertThat(
                        print(
                                "format_unixtime(\"%R\", local_timetbl_to_unixtime({year=2023, month=2, day=26, hour=2, min=30}))"))
                .isEqualTo("03:30");
    }

    @Test
    void clocksAreTheWorlds() {
        assertThat(print("-get_time_msec() + get_time_msec(), get_time_usec(ref_time_ticks())"))
                .isEqualTo("1000 1000000");
    }
}
