package nuthatch.debugger.lab.recording;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.explain.TraceWriter;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.recording.EventReader.Pause;
import nuthatch.vm.project.SourceFiles;

/**
 * A recording of a compiled host, which can be shown at any step. A step is the moment before a call of the API, the return of
 * a native or a hook, or the end. A step beyond either end means that end.
 *
 * <p>It reads no file but its own, and runs nothing. Any thread may call any method, and each may wait for the disk.
 */
public final class Recording implements Closeable {
    public static final String EXTENSION = ".nutrec";

    private static final int MOST_LISTED = 200;
    private static final int STEPS_IN_A_TURN = 4096;
    private static final String NO_LINES = """
        // The recording does not know the line of this call.
        // Compile the host with debug information (-g or /Zi), and record it again.
        """;

    private interface Reading<T> {
        T get() throws IOException;
    }

    /** It is fair, so that a step gets its turn while a summary is being made. */
    private final Lock lock = new ReentrantLock(true);

    private final BlockReader blocks;
    private final RecordedDefinitions definitions;
    private final EventReader start;
    private final RecordingIndex index;

    /** Closer checkpoints, between two of the index's, where the latest step was. */
    private ReaderCheckpoints page;

    private Recording(BlockReader blocks) throws IOException {
        this.blocks = blocks;
        definitions = new RecordedDefinitions(blocks);
        start = new EventReader(blocks, definitions, blocks.firstBlock());
        index = new RecordingIndex(start.copy());
        index.reach(0);
        page = new ReaderCheckpoints(index.checkpoints().before(0));
    }

    /**
     * Reads only as far as the first step.
     *
     * @throws IOException with a message for the user, which names the file and the cause
     */
    public static Recording open(Path file) throws IOException {
        try {
            BlockReader blocks = new BlockReader(file);
            try {
                return new Recording(blocks);
            } catch (IOException failure) {
                blocks.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw new IOException("cannot open " + file + ": " + SourceFiles.cause(failure), failure);
        }
    }

    public RecordedStep step(int step) throws IOException {
        return locked(() -> {
            int at = index.reach(step);
            int first = index.firstOfLine(at);
            int last = index.lastOfLine(at);
            int firstListed = Math.max(first, Math.min(at - MOST_LISTED / 2, last - MOST_LISTED + 1));
            int lastListed = Math.min(last, firstListed + MOST_LISTED - 1);
            // Only the index notices every kind of damage, so it must be the first to read a block.
            index.reach(lastListed + LineLister.LOOK_AHEAD);
            ExplainedReader reader = checkpointBefore(at).fork();
            while (reader.events().step() < at) {
                reader.advance((event, explainer) -> {});
                page.offer(reader);
            }
            Picture picture = reader.picture(definitions, index.mistakesAt(at));
            List<RecordedCall> calls = LineLister.list(eventsBefore(firstListed), firstListed, lastListed);
            return new RecordedStep(picture, new RecordedLine(first, last, calls));
        });
    }

    private ExplainedReader checkpointBefore(int step) {
        ExplainedReader far = index.checkpoints().before(step);
        if (page.first() != far.events().step()) {
            page = new ReaderCheckpoints(far);
        }
        return page.before(step);
    }

    private EventReader eventsBefore(int step) {
        ExplainedReader far = index.checkpoints().before(step);
        return (page.first() == far.events().step() ? page.before(step) : far)
                .events()
                .copy();
    }

    /** Reads to the end, which takes seconds for a million steps. Other calls are answered meanwhile. */
    public RecordingSummary summary() throws IOException {
        while (!locked(index::isComplete)) {
            locked(() -> index.reach(index.last() + STEPS_IN_A_TURN));
        }
        return locked(index::summary);
    }

    /** The first step of the user's next line, or of this one's next round, passing over the functions that it calls. */
    public int over(int step) throws IOException {
        return locked(() -> {
            Pause from = pauseAt(step);
            return firstAfter(from.step(), pause -> isBoundary(pause, from.line()));
        });
    }

    /** The step at which this line has begun or, from there, that of the line before, passing over natives and hooks. */
    public int backOver(int step) throws IOException {
        return locked(() -> {
            Pause from = pauseAt(step);
            int beginning = from.isLast() ? from.step() : beginningOf(from);
            if (beginning < from.step()) {
                return beginning;
            }
            int earlier = lastBefore(step, pause -> pause.callbacks() <= from.callbacks());
            return earlier < 0 ? 0 : beginningOf(pauseAt(earlier));
        });
    }

    /** The functions that a line calls can part its steps into several runs. This is the start of the first. */
    private int beginningOf(Pause from) throws IOException {
        int boundary = lastBefore(from.step() + 1, pause -> isBoundary(pause, from.line()));
        return firstAfter(boundary - 1, pause -> pause.line().equals(from.line()));
    }

    /** Whether a step lies outside a line, or begins a round of it. */
    private static boolean isBoundary(Pause pause, UserLine line) {
        return pause.line().equals(line) ? pause.beginsRound() : !pause.line().isCalledFrom(line);
    }

    /** The first step after the user's function, or the innermost native or hook, has returned. */
    public int out(int step) throws IOException {
        return locked(() -> {
            Pause from = pauseAt(step);
            long callback = from.entries().max().orElse(-1);
            return firstAfter(
                    from.step(),
                    pause -> !pause.line().isCalledFrom(from.line().caller)
                            || (callback >= 0
                                    && pause.vm() == from.vm()
                                    && pause.entries().noneMatch(entry -> entry == callback)));
        });
    }

    /** The next step at which a line with a breakpoint begins; else the end. */
    public int resume(int step, Predicate<HostPosition> breakpoint) throws IOException {
        return locked(() -> firstAfter(index.reach(step), pause -> stopsAt(pause, breakpoint)));
    }

    /** The same backwards; else the first step. */
    public int reverse(int step, Predicate<HostPosition> breakpoint) throws IOException {
        return locked(() -> Math.max(0, lastBefore(step, pause -> stopsAt(pause, breakpoint))));
    }

    private boolean stopsAt(Pause pause, Predicate<HostPosition> breakpoint) {
        return index.startsLine(pause.step()) && breakpoint.test(pause.line().place);
    }

    private Pause pauseAt(int step) throws IOException {
        int at = index.reach(step);
        EventReader reader = eventsBefore(at);
        while (reader.step() < at) {
            skip(reader);
        }
        return reader.pause();
    }

    /** The end, if there is none. */
    private int firstAfter(int step, Predicate<Pause> isWanted) throws IOException {
        int from = index.reach(step + 1);
        EventReader reader = eventsBefore(from);
        while (reader.step() < index.reach(reader.step() + 1)) {
            Pause pause = skip(reader);
            if (pause.step() >= from && isWanted.test(pause)) {
                return pause.step();
            }
        }
        return index.last();
    }

    /** -1 if there is none. It reads forwards, from one checkpoint after another. */
    private int lastBefore(int step, Predicate<Pause> isWanted) throws IOException {
        int found = -1;
        for (int last = index.reach(step) - 1; last >= 0 && found < 0; ) {
            EventReader reader = eventsBefore(last);
            int next = reader.step();
            while (reader.step() < last) {
                Pause pause = skip(reader);
                found = isWanted.test(pause) ? pause.step() : found;
            }
            last = next;
        }
        return found;
    }

    private static Pause skip(EventReader reader) throws IOException {
        return reader.advance((vm, event) -> {});
    }

    /** The text of a file that a step has named, as it was when the host ran; empty if the recorder could not read it. */
    public String source(String file) throws IOException {
        return file.isEmpty() ? NO_LINES : locked(() -> definitions.source(file).text());
    }

    /** Gives each line of the trace, as a byte string, in the form that the Lab has for its own runs. */
    public RecordingSummary trace(Consumer<String> lines) throws IOException {
        RecordingSummary summary = summary();
        // The length of a recording is bounded already.
        TraceWriter writer = new TraceWriter(lines, tooLong -> {});
        return locked(() -> {
            EventReader reader = start.copy();
            while (reader.step() < index.last()) {
                reader.advance((vm, event) -> event.sendTo(writer));
            }
            return summary;
        });
    }

    /** Whatever is reading it on another thread then fails. */
    @Override
    public void close() throws IOException {
        blocks.close();
    }

    private <T> T locked(Reading<T> reading) throws IOException {
        lock.lock();
        try {
            return reading.get();
        } finally {
            lock.unlock();
        }
    }
}
