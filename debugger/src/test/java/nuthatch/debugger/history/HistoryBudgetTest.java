package nuthatch.debugger.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.Program;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.stdlib.World;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a history keeps is what the JVM frees once that is given up. */
class HistoryBudgetTest {
    private static final long BUDGET = 16 << 20;

    @TempDir
    Path folder;

    /** Sixty frames would keep several times the budget. Only a chain of old nodes cannot be thinned out. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (local i = 0; i < 4; i++) box[i] <- $"{frame}{text}"                     | false
            box.list <- array(10).map(@(_) array(10000, frame))                          | false
            box.list <- array(6000).map(@(_, id) { id, name = $"unit {id}" })            | false
            box.list <- array(10).map(@(_) require("iostream").blob(100000))             | false
            for (local i = 0; i < 4; i++) { box.next <- { text = $"{i}{text}" }; box = box.next } | true
            """)
    void deadValuesCountTowardsIt(String churn, boolean truncated) throws IOException {
        Path script = Files.writeString(folder.resolve("main.nut"), """
                let text = "".join(array(25000, "0123456789"))
                local box = {}
                for (local frame = 0; frame < 60; frame++) {
                  %s
                  print("a checkpoint, please")
                }
                """.formatted(churn));
        try (Run run = new Run(script)) {
            assertThat(run.program.run()).isZero();
            long counted = run.history.bytes();
            assertThat(run.history.timeline(run.history.lastEvent()).truncated())
                    .isEqualTo(truncated);

            long before = heapInUse();
            run.history.forget();
            assertThat(before - heapInUse()).isBetween(BUDGET / 8, BUDGET);
            assertThat(counted).isLessThan(BUDGET);
        }
    }

    private static long heapInUse() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }

    /** Takes a checkpoint after each print, rather than by the clock. */
    private static final class Run implements DebugListener, Output, AutoCloseable {
        final Program program;
        final RunHistory history;

        Run(Path script) {
            program = new Program(
                    script,
                    List.of(),
                    World.real(script.getParent(), InputStream.nullInputStream()),
                    this,
                    SourceReader.FILES);
            history = new RunHistory(program.vm(), BUDGET);
            program.vm().debugging().attach(this);
        }

        @Override
        public void onInterrupt(Fiber fiber) {
            history.checkpoint();
        }

        @Override
        public void print(String bytes) {
            program.vm().ticker().interrupt();
        }

        @Override
        public void error(String bytes) {
            throw new AssertionError(bytes);
        }

        @Override
        public void close() {
            history.close();
            program.close();
        }
    }
}
