package nuthatch.debugger.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import nuthatch.vm.stdlib.EffectResult;
import org.jspecify.annotations.Nullable;

/**
 * The results of a run's effects, in order. An <em>effect</em> is anything that reaches outside the VM. While the
 * log's position is before its end, it answers each effect with the recorded result. At its end it lets the effect
 * happen, and records the result.
 */
public final class EffectLog {
    private static final long ENTRY_BYTES = 96;

    /** The author is the native that has changed something outside, or null if the effect has only read. */
    private record Entry(
            long tick, EffectResult result, @Nullable String author) {
        long bytes() {
            return ENTRY_BYTES + result.contentBytes();
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private long forgotten;
    private long position;
    private long bytes;

    public <T> T play(long tick, @Nullable String author, Supplier<T> action) {
        if (index() == entries.size()) {
            Entry entry = new Entry(tick, EffectResult.of(action), author);
            entries.add(entry);
            bytes += entry.bytes();
        }
        EffectResult result = entries.get(index()).result;
        position++;
        return result.give();
    }

    /** Whether the next effect is recorded as having happened at this tick. */
    boolean expects(long tick) {
        return index() < entries.size() && entries.get(index()).tick == tick;
    }

    /** The natives that have changed something outside, from a tick on or after the log's position; each once. */
    List<String> authorsSince(long tick) {
        int first = index();
        while (first > 0 && entries.get(first - 1).tick >= tick) {
            first--;
        }
        return entries.subList(first, entries.size()).stream()
                .map(Entry::author)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    long position() {
        return position;
    }

    public void seek(long newPosition) {
        position = newPosition;
    }

    long bytes() {
        return bytes;
    }

    void forgetBefore(long first) {
        remove(entries.subList(0, (int) (first - forgotten)));
        forgotten = first;
    }

    void cut() {
        remove(entries.subList(index(), entries.size()));
    }

    private void remove(List<Entry> part) {
        part.forEach(entry -> bytes -= entry.bytes());
        part.clear();
    }

    private int index() {
        return (int) (position - forgotten);
    }
}
