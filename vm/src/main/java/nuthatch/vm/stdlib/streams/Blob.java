package nuthatch.vm.stdlib.streams;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;

/** A stream in memory, which grows as it is written. */
final class Blob extends Stream {
    /** Zero beyond the length. */
    private byte[] bytes;

    private int length;
    private int position;

    /** A blob of zeros. */
    Blob(Heap heap, long length) {
        super(heap);
        this.length = checked(length);
        heap.allowance().spend(length);
        bytes = new byte[this.length];
    }

    Blob(Heap heap, String contents) {
        super(heap);
        heap.allowance().spend(contents.length());
        bytes = ByteStrings.toBytes(contents);
        length = bytes.length;
    }

    String contents() {
        return new String(bytes, 0, length, ISO_8859_1);
    }

    int get(long index) {
        return Byte.toUnsignedInt(bytes[inside(index)]);
    }

    void set(long index, long value) {
        int at = inside(index);
        willWrite(at, at + 1);
        bytes[at] = (byte) value;
    }

    void resize(long newLength) {
        int size = checked(newLength);
        if (size < length / 2) {
            willChange();
            bytes = Arrays.copyOf(bytes, size);
        } else {
            reserve(size);
            willWrite(Math.min(size, length), length);
            Arrays.fill(bytes, Math.min(size, length), length, (byte) 0);
        }
        length = size;
        position = Math.min(position, size);
    }

    /** Reverses the bytes of each whole word of this size. */
    void swapWords(int size) {
        willWrite(0, length);
        for (int word = 0; word + size <= length; word += size) {
            for (int low = word, high = word + size - 1; low < high; low++, high--) {
                byte kept = bytes[low];
                bytes[low] = bytes[high];
                bytes[high] = kept;
            }
        }
    }

    @Override
    String read(int count) {
        String read = new String(bytes, position, Math.min(count, length - position), ISO_8859_1);
        willChange();
        position += read.length();
        return read;
    }

    @Override
    boolean write(String written) {
        int end = checked((long) position + written.length());
        reserve(end);
        willWrite(position, end);
        System.arraycopy(ByteStrings.toBytes(written), 0, bytes, position, written.length());
        position = end;
        length = Math.max(length, end);
        return true;
    }

    @Override
    long position() {
        return position;
    }

    @Override
    long length() {
        return length;
    }

    @Override
    boolean moveTo(long target) {
        if (target > length) {
            return false;
        }
        willChange();
        position = (int) target;
        return true;
    }

    private void reserve(int capacity) {
        if (capacity > bytes.length) {
            int grown = Math.max(capacity, Math.min(MOST_BYTES, length + length / 2));
            heap().allowance().spend(grown - bytes.length);
            willChange();
            bytes = Arrays.copyOf(bytes, grown);
        }
    }

    private void willWrite(int from, int to) {
        willChangePart().keep(bytes, from, to);
    }

    private int inside(long index) {
        if (index < 0 || index >= length) {
            throw new ScriptError("index out of range");
        }
        return (int) index;
    }

    private static int checked(long length) {
        if (length > MOST_BYTES) {
            throw new ScriptError("a blob cannot hold more than " + MOST_BYTES + " bytes");
        }
        return (int) length;
    }

    @Override
    protected List<Object> largeArrays() {
        return List.of(bytes);
    }

    @Override
    protected Runnable snapshot() {
        byte[] oldBytes = bytes;
        int oldLength = length;
        int oldPosition = position;
        return () -> {
            bytes = oldBytes;
            length = oldLength;
            position = oldPosition;
        };
    }
}
