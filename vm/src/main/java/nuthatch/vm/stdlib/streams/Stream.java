package nuthatch.vm.stdlib.streams;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Operators;

/** Bytes with a position in them: what an instance of {@code stream} keeps. Bytes come and go as byte strings. */
abstract class Stream extends HeapObject {
    /** The position and length of a stream that has neither. */
    static final long UNKNOWN = -1;

    /** The most that a blob holds, and so that one read gives. */
    static final int MOST_BYTES = Operators.MAX_STRING_LENGTH;

    Stream(Heap heap) {
        super(heap);
    }

    /** Gives fewer bytes than asked only at the end, or if reading fails. */
    abstract String read(int count);

    /** Gives whether all the bytes were written. */
    abstract boolean write(String bytes);

    abstract long position();

    abstract long length();

    /** Goes to a position that is not negative; false if the stream cannot. */
    abstract boolean moveTo(long position);

    boolean isAtEnd() {
        return position() == length();
    }

    boolean isOpen() {
        return true;
    }

    @Override
    protected final void trace(Tracer tracer) {
        // A stream holds no values.
    }
}
