package nuthatch.vm.heap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What counted objects referred to before they were first written, since the counts were last brought up to date. An
 * object with many slots is logged a page at a time, so that one write to a huge array costs little.
 */
final class WriteLog {
    /** The referents that an object had in its slots from one up to another. */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared, and a list would be a second copy.
    record Entry(HeapObject object, int from, int to, HeapObject[] referents) {}

    private static final int PAGE_SLOTS = 32;
    private static final int MOST_UNPAGED_SLOTS = 4 * PAGE_SLOTS;

    /** Logging so many slots takes as long as one write that fails its check. */
    private static final int SLOTS_PER_WRITE = 4;

    /** How much of an object has been logged. */
    private static final class Progress {
        final BitSet pages = new BitSet();
        int writes;
    }

    private final ReferenceFinder finder;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<HeapObject, Progress> progress = new HashMap<>();

    /** Stands for the progress of an object that is logged whole. */
    private final Progress whole = new Progress();

    WriteLog(ReferenceFinder finder) {
        this.finder = finder;
    }

    /** A log that has only the first entries of this one. */
    WriteLog truncated(int size) {
        WriteLog earlier = new WriteLog(finder);
        entries.subList(0, size).forEach(earlier::add);
        return earlier;
    }

    /** Entries are only ever added. */
    List<Entry> entries() {
        return entries;
    }

    /** Call it before a write to these slots, or to none. Says whether the whole object is now logged. */
    boolean willWrite(HeapObject object, int from, int to) {
        if (!progress.containsKey(object)) {
            log(object, HeapObject.LINKS, object.slotCount() > MOST_UNPAGED_SLOTS ? 0 : HeapObject.ALL_SLOTS);
        }
        Progress logged = progress.getOrDefault(object, whole);
        if (logged == whole) {
            return true;
        } else if (++logged.writes < object.slotCount() / SLOTS_PER_WRITE) {
            logPages(object, logged, from, to);
            return false;
        }
        logPages(object, logged, 0, object.slotCount());
        log(object, logged.pages.length() * PAGE_SLOTS, HeapObject.ALL_SLOTS);
        return true;
    }

    private void logPages(HeapObject object, Progress logged, int from, int to) {
        for (int page = from / PAGE_SLOTS; page * PAGE_SLOTS < to; page++) {
            if (!logged.pages.get(page)) {
                log(object, page * PAGE_SLOTS, (page + 1) * PAGE_SLOTS);
            }
        }
    }

    private void log(HeapObject object, int from, int to) {
        add(new Entry(object, from, to, finder.referents(object, from, to)));
    }

    private void add(Entry entry) {
        entries.add(entry);
        if (entry.to == HeapObject.ALL_SLOTS) {
            progress.put(entry.object, whole);
        } else {
            Progress logged = progress.computeIfAbsent(entry.object, first -> new Progress());
            if (entry.from != HeapObject.LINKS) {
                logged.pages.set(entry.from / PAGE_SLOTS);
            }
        }
    }
}
