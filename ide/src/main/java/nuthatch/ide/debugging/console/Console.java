package nuthatch.ide.debugging.console;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nuthatch.debugger.session.Moment;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * The last lines that scripts have printed. Text waits in a small buffer and joins the lines in batches; a writer that
 * fills the buffer is held until it is emptied, so an endless printer is slowed to the window's pace.
 *
 * <p>Any thread may {@link #append}. All else belongs to the thread that made the console.
 */
public final class Console {
    static final int MAX_LINES = 10_000;
    /** Longer lines are broken, because laying one out takes time in proportion to its length. */
    static final int MAX_COLUMNS = 2_000;

    static final int MAX_WAITING_CHARS = 64 * 1024;
    private static final Duration BATCH_DELAY = Duration.ofMillis(25);

    /** A change to the lines: the last is replaced by {@code tail}, and then the first {@code dropped} are removed. */
    record Update(List<ConsoleLine> tail, int dropped) {}

    /** A change to a tree: the lines from one index up to another are replaced. */
    record Replacement(int from, int to, List<ConsoleLine> lines) {}

    private record Waiting(
            Channel channel, StringBuilder text, @Nullable Moment moment) {}

    private final Tasks tasks;
    private final Thread owner = Thread.currentThread();
    private final List<ConsoleLine> lines = new ArrayList<>(List.of(ConsoleLine.EMPTY));
    private final List<Consumer<Update>> listeners = new ArrayList<>();
    private final List<Consumer<Replacement>> treeListeners = new ArrayList<>();

    // Guarded by this.
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private int waitingChars;
    private boolean lineIsOpen;

    public Console(Tasks tasks) {
        this.tasks = tasks;
    }

    /**
     * Adds text, waiting for room if need be. The console's own thread never waits. A thread that is interrupted stops
     * waiting, loses the rest of this text, and keeps its interrupt.
     */
    public void append(Channel channel, String text) {
        append(channel, text, null);
    }

    /** The same, for text that was printed at a moment which one can go back to. */
    public void append(Channel channel, String text, @Nullable Moment moment) {
        try {
            for (int offset = 0; offset < text.length(); ) {
                if (Thread.currentThread().equals(owner) && isFull()) {
                    flush();
                }
                offset = offer(channel, text, offset, moment);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Adds text on a line of its own, whether or not the last one was finished. */
    public void appendLine(Channel channel, String text) {
        append(channel, (isLineOpen() ? "\n" : "") + text + "\n");
    }

    /** Adds the first line of a tree. */
    public void appendTree(ConsoleLine root) {
        append(Channel.RESULT, isLineOpen() ? "\n" : "");
        flush();
        ConsoleLine last = lines.get(lines.size() - 1);
        lines.add(lines.size() - 1, root);
        publish(List.of(root, last), Math.max(0, lines.size() - MAX_LINES));
    }

    /** Replaces the lines of a tree, if it has any left. */
    public void replaceTree(Object tree, List<ConsoleLine> replacement) {
        int[] old = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).isOf(tree))
                .toArray();
        if (old.length > 0) {
            var change = new Replacement(old[0], old[0] + old.length, replacement);
            lines.subList(change.from, change.to).clear();
            lines.addAll(change.from, replacement);
            treeListeners.forEach(listener -> listener.accept(change));
        }
    }

    /** The last is the line still being written, and may be empty. */
    public List<ConsoleLine> lines() {
        return List.copyOf(lines);
    }

    /** Forgets all that has been appended so far. */
    public void clear() {
        discardWaiting();
        lines.set(lines.size() - 1, ConsoleLine.EMPTY);
        publish(List.of(ConsoleLine.EMPTY), lines.size() - 1);
    }

    void onUpdate(Consumer<Update> listener) {
        listeners.add(listener);
    }

    void onReplacement(Consumer<Replacement> listener) {
        treeListeners.add(listener);
    }

    private synchronized boolean isLineOpen() {
        return lineIsOpen;
    }

    private synchronized void discardWaiting() {
        takeWaiting();
        lineIsOpen = false;
    }

    private synchronized boolean isFull() {
        return waitingChars == MAX_WAITING_CHARS;
    }

    /** Buffers as much of a text as fits, and returns the offset of the rest. */
    private synchronized int offer(Channel channel, String text, int offset, @Nullable Moment moment)
            throws InterruptedException {
        while (isFull()) {
            if (Thread.currentThread().equals(owner)) {
                return offset;
            }
            wait();
        }
        if (waiting.isEmpty()) {
            tasks.after(BATCH_DELAY, this::flush);
        }
        if (waiting.isEmpty()
                || waiting.getLast().channel() != channel
                || !Objects.equals(waiting.getLast().moment(), moment)) {
            waiting.add(new Waiting(channel, new StringBuilder(), moment));
        }
        int count = Math.min(text.length() - offset, MAX_WAITING_CHARS - waitingChars);
        waiting.getLast().text().append(text, offset, offset + count);
        waitingChars += count;
        lineIsOpen = text.charAt(offset + count - 1) != '\n';
        return offset + count;
    }

    private synchronized List<Waiting> takeWaiting() {
        List<Waiting> taken = List.copyOf(waiting);
        waiting.clear();
        waitingChars = 0;
        notifyAll();
        return taken;
    }

    private void flush() {
        var tail = new ArrayList<>(List.of(lines.remove(lines.size() - 1)));
        takeWaiting()
                .forEach(piece ->
                        write(tail, piece.channel(), piece.text().toString().replace("\r", ""), piece.moment()));
        List<ConsoleLine> kept = tail.subList(Math.max(0, tail.size() - MAX_LINES), tail.size());
        lines.addAll(kept);
        publish(kept, Math.max(0, lines.size() - MAX_LINES));
    }

    private void publish(List<ConsoleLine> tail, int dropped) {
        lines.subList(0, dropped).clear();
        var update = new Update(List.copyOf(tail), dropped);
        listeners.forEach(listener -> listener.accept(update));
    }

    private static void write(List<ConsoleLine> tail, Channel channel, String text, @Nullable Moment moment) {
        for (int start = 0; start < text.length(); ) {
            ConsoleLine open = tail.get(tail.size() - 1);
            int limit = start + MAX_COLUMNS - open.length();
            int end = start;
            while (end < text.length()
                    && text.charAt(end) != '\n'
                    && (end < limit || (end == limit && Character.isLowSurrogate(text.charAt(end))))) {
                end++;
            }
            tail.set(tail.size() - 1, open.plus(channel, text.substring(start, end), moment));
            if (end < text.length()) {
                tail.add(ConsoleLine.EMPTY);
            }
            start = end < text.length() && text.charAt(end) == '\n' ? end + 1 : end;
        }
    }
}
