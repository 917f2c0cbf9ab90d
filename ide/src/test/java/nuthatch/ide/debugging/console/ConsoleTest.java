package nuthatch.ide.debugging.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import nuthatch.ide.debugging.console.ConsoleLine.Run;
import nuthatch.ide.model.task.ManualTasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ConsoleTest {
    private final ManualTasks tasks = new ManualTasks();
    private final Console console = new Console(tasks);

    @Test
    void channelsKeepTheirOrderAndArriveInOneBatch() {
        var updates = new AtomicInteger();
        console.onUpdate(update -> updates.incrementAndGet());

        console.append(Channel.OUTPUT, "a");
        console.append(Channel.ERROR, "b\r\nc");
        console.append(Channel.ERROR, "d");
        tasks.settle();

        assertThat(updates).hasValue(1);
        assertThat(console.lines())
                .extracting(ConsoleLine::runs)
                .containsExactly(
                        List.of(new Run(Channel.OUTPUT, "a"), new Run(Channel.ERROR, "b")),
                        List.of(new Run(Channel.ERROR, "cd")));
    }

    @Test
    void onlyTheLastLinesAreKeptAndTheOwnerNeverWaits() {
        IntStream.range(0, 100_000).forEach(number -> console.append(Channel.OUTPUT, number + "\n"));
        tasks.settle();

        assertThat(console.lines()).hasSize(Console.MAX_LINES);
        assertThat(console.lines().get(0).text()).isEqualTo("90001");
    }

    @Test
    void aLineWithoutEndIsBrokenBetweenCharacters() {
        String start = "x".repeat(Console.MAX_COLUMNS - 1);
        console.append(Channel.OUTPUT, start + "😀");
        tasks.settle();
        console.append(Channel.OUTPUT, "rest");
        tasks.settle();

        assertThat(console.lines()).extracting(ConsoleLine::text).containsExactly(start + "😀", "rest");
    }

    @Test
    void aFastWriterIsHeldUntilThereIsRoomAndLosesNothing() {
        Thread writer = startWriter(3 * Console.MAX_WAITING_CHARS);

        awaitBlocked(writer);
        assertThat(charsShown()).isZero();
        while (writer.isAlive()) {
            tasks.passTime();
        }
        tasks.settle();

        assertThat(charsShown()).isEqualTo(3 * Console.MAX_WAITING_CHARS);
    }

    @Test
    void aHeldWriterCanBeInterrupted() throws InterruptedException {
        Thread writer = startWriter(2 * Console.MAX_WAITING_CHARS);

        awaitBlocked(writer);
        writer.interrupt();
        writer.join();
        tasks.settle();

        assertThat(charsShown()).isEqualTo(Console.MAX_WAITING_CHARS);
    }

    @Test
    void clearAlsoForgetsWhatIsWaiting() {
        console.append(Channel.OUTPUT, "shown\nand ");
        tasks.settle();
        console.append(Channel.OUTPUT, "waiting");

        console.clear();
        console.append(Channel.OUTPUT, "new");
        tasks.settle();

        assertThat(console.lines()).extracting(ConsoleLine::text).containsExactly("new");
    }

    private Thread startWriter(int chars) {
        var writer = new Thread(() -> console.append(Channel.OUTPUT, "x".repeat(chars)));
        writer.setDaemon(true);
        writer.start();
        return writer;
    }

    private static void awaitBlocked(Thread writer) {
        while (writer.getState() != Thread.State.WAITING) {
            assertThat(writer.isAlive()).isTrue();
        }
    }

    private int charsShown() {
        return console.lines().stream().mapToInt(ConsoleLine::length).sum();
    }
}
