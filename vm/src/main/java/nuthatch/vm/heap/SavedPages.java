package nuthatch.vm.heap;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What a checkpoint keeps of a Java array that is too large to copy: the pages that have been written since. */
final class SavedPages {

    private static final int PAGE_BYTES = 1024;
    private static final int OVERHEAD_BYTES = 48;

    private record Page(int start, Object contents) {}

    final Object array;
    private final int length;

    /** A page has two to the power of this many elements. */
    private final int shift;

    private final BitSet kept = new BitSet();
    private final List<Page> pages = new ArrayList<>();

    SavedPages(Object array) {
        this.array = array;
        length = Array.getLength(array);
        shift = Integer.numberOfTrailingZeros(PAGE_BYTES / SizeEstimator.elementBytes(array));
    }

    /** Call it before the elements from one index up to another are written. */
    void keep(int from, int to) {
        if (to - from == 1 && kept.get(from >> shift)) {
            return;
        }
        for (int number = from >> shift; number << shift < Math.min(to, length); number++) {
            if (!kept.get(number)) {
                add(copy(number << shift));
            }
        }
    }

    private Page copy(int start) {
        int count = Math.min(1 << shift, length - start);
        Object contents = Array.newInstance(array.getClass().getComponentType(), count);
        System.arraycopy(array, start, contents, 0, count);
        return new Page(start, contents);
    }

    private void add(Page page) {
        pages.add(page);
        kept.set(page.start >> shift);
    }

    void keepAll() {
        keep(0, length);
    }

    long wholeBytes() {
        return (long) length * SizeEstimator.elementBytes(array);
    }

    void keepSame(SavedPages other) {
        other.pages.forEach(page -> keep(page.start, page.start + 1));
    }

    /** Takes over the pages that it lacks. */
    void absorb(SavedPages other) {
        for (Page page : other.pages) {
            if (!kept.get(page.start >> shift)) {
                add(page);
            }
        }
    }

    void restore() {
        pages.forEach(page -> System.arraycopy(page.contents, 0, array, page.start, Array.getLength(page.contents)));
    }

    long bytes() {
        return (long) pages.size() * (PAGE_BYTES + OVERHEAD_BYTES) + kept.size() / Byte.SIZE;
    }

    /** Passes on what the kept pages held. */
    void traceOld(Tracer tracer) {
        for (Page page : pages) {
            if (page.contents instanceof Object[] values) {
                for (Object value : values) {
                    tracer.visit(value);
                }
            }
        }
    }

    /** Passes on what they hold now and did not then. */
    void traceNew(Tracer tracer) {
        for (Page page : pages) {
            if (page.contents instanceof Object[] old && array instanceof Object[] values) {
                for (int index = 0; index < old.length; index++) {
                    if (values[page.start + index] != old[index]) {
                        tracer.visit(values[page.start + index]);
                    }
                }
            }
        }
    }
}
