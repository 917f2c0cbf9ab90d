package nuthatch.debugger.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** What effects have given, in order. Before its end it answers in their place; at its end it lets them happen. */
public final class Tape {
    private static final long ENTRY_BYTES = 64;

    private record Entry(long tick, @Nullable Object result, boolean thrown) {
        long bytes() {
            Object content = result instanceof Source source ? source.code() : result;
            return ENTRY_BYTES + (content instanceof CharSequence text ? text.length() : 0);
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private long forgotten;
    private long position;
    private long bytes;

    // An effect is asked for at the same point of every replay, so it has the type that it had, and is null if it was.
    @SuppressWarnings({"unchecked", "NullAway"})
    public <T> T play(long tick, Supplier<T> action) {
        if (index() < entries.size()) {
            Entry entry = entries.get(index());
            position++;
            if (entry.thrown) {
                throw new ScriptError(entry.result);
            }
            return (T) entry.result;
        }
        try {
            T result = action.get();
            add(new Entry(tick, result, false));
            return result;
        } catch (ScriptError error) {
            add(new Entry(tick, error.value(), true));
            throw error;
        }
    }

    private void add(Entry entry) {
        entries.add(entry);
        bytes += entry.bytes();
        position++;
    }

    /** Whether the next effect is recorded as having happened at this tick. */
    boolean expects(long tick) {
        return index() < entries.size() && entries.get(index()).tick == tick;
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
