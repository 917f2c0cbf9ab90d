package nuthatch.debugger.lab.memory;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.debugger.lab.syntax.DataType;
import org.jspecify.annotations.Nullable;

/** One variable, string or allocation. It holds whole values with their types, so that a read with another is noticed. */
public final class MemoryBlock {
    /** A scalar as it was stored or, with the type of an array, a run of one byte. */
    private record Cell(DataType type, Object value) {
        static Cell run(int length, long value) {
            return new Cell(new DataType.Array(DataType.Basic.UNSIGNED_CHAR, length), value);
        }

        boolean isRun() {
            return type instanceof DataType.Array;
        }

        /** One of its bytes, the lowest first. Those of a pointer or a handle are not known. */
        @Nullable
        Long byteAt(int index) {
            if (isRun() || !type.isArithmetic()) {
                return isRun() ? (Long) value : null;
            }
            long bits = value instanceof Double real
                    ? type == DataType.Basic.FLOAT
                            ? Float.floatToRawIntBits(real.floatValue())
                            : Double.doubleToRawLongBits(real)
                    : (Long) value;
            return (bits >>> (Byte.SIZE * index)) & 0xFF;
        }
    }

    private final long base;
    private final String name;
    private final int size;
    private final NavigableMap<Integer, Cell> cells = new TreeMap<>();
    private final @Nullable Object referent;
    private @Nullable DataType layout;

    private Supplier<@Nullable HostFault> livenessCheck = () -> null;

    MemoryBlock(long base, String name, int size, @Nullable Object referent) {
        this.base = base;
        this.name = name;
        this.size = size;
        this.referent = referent;
    }

    long base() {
        return base;
    }

    /** What messages call it. */
    public String name() {
        return name;
    }

    public int size() {
        return size;
    }

    /** The bytes of a constant string, or the thing outside C's memory that the block stands for. */
    public @Nullable Object referent() {
        return referent;
    }

    /** The type that the program takes it to hold, as far as that is known. */
    public @Nullable DataType layout() {
        return layout;
    }

    public void suggestLayout(DataType type) {
        if (layout == null && type.size() > 0 && type.size() <= size) {
            layout = type.size() <= size / 2 && size % type.size() == 0
                    ? new DataType.Array(type, size / type.size())
                    : type;
        }
    }

    /** Makes every further access fail. */
    public void kill(HostFault.Kind kind, String explanation) {
        cells.clear();
        livenessCheck = () -> new HostFault(kind, explanation);
    }

    /** Sets a check to run before every access. It returns the fault to raise if the block is gone, or else null. */
    public void setLivenessCheck(Supplier<@Nullable HostFault> question) {
        livenessCheck = question;
    }

    /** The scalar at an offset; null if none of that type has been stored there. It checks nothing. */
    public @Nullable Object peek(int offset, DataType type) {
        Cell cell = cells.get(offset);
        if (cell != null && areAlike(cell.type(), type)) {
            return type.isInteger() ? CppArithmetic.convert(cell.value(), cell.type(), type) : cell.value();
        }
        // As in C, any value can be read as bytes, and bytes as any value.
        long bits = 0;
        for (int index = type.size() - 1; index >= 0; index--) {
            Long next = byteAt(offset + index, type.size() == 1);
            if (next == null || (type instanceof DataType.Opaque && next != 0)) {
                return null;
            }
            bits = (bits << Byte.SIZE) | next;
        }
        return ofBits(bits, type);
    }

    private @Nullable Long byteAt(int offset, boolean ofAnyValue) {
        if (referent instanceof String bytes) {
            return offset < bytes.length() ? (long) bytes.charAt(offset) : 0L;
        }
        Map.Entry<Integer, Cell> holder = overlapping(offset, 1);
        return holder != null
                        && (ofAnyValue
                                || holder.getValue().isRun()
                                || holder.getValue().type().size() == 1)
                ? holder.getValue().byteAt(offset - holder.getKey())
                : null;
    }

    private static Object ofBits(long bits, DataType type) {
        if (type instanceof DataType.Opaque) {
            return HostMemory.zero(type);
        } else if (type.isArithmetic() && !type.isInteger()) {
            return type == DataType.Basic.FLOAT ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        }
        return CppArithmetic.convert(bits, DataType.Basic.LONG, type);
    }

    /** The last cell that has a part in a range. */
    private Map.@Nullable Entry<Integer, Cell> overlapping(int offset, int length) {
        Map.Entry<Integer, Cell> last = cells.lowerEntry(offset + length);
        return last != null && last.getKey() + last.getValue().type().size() > offset ? last : null;
    }

    public Stream<Object> values() {
        return cells.values().stream().map(Cell::value);
    }

    void check(long offset, long length) {
        HostFault gone = livenessCheck.get();
        if (gone != null) {
            throw gone;
        } else if (offset < 0 || length < 0 || length > size - offset) {
            throw new HostFault(
                    HostFault.Kind.BAD_ACCESS,
                    "This reaches bytes " + offset + " to " + (offset + length - 1) + " of " + name + ", which has "
                            + size + ".");
        }
    }

    /** Null if nothing, or only a part, has been stored there. */
    @Nullable
    Object read(int offset, DataType type) {
        Object value = peek(offset, type);
        Map.Entry<Integer, Cell> other = value == null ? overlapping(offset, type.size()) : null;
        if (other != null && !other.getValue().isRun() && other.getValue().type() != DataType.Basic.UNSIGNED_CHAR) {
            throw new HostFault(
                    HostFault.Kind.BAD_ACCESS,
                    "This reads `" + type + "` from " + name + ", where `"
                            + other.getValue().type() + "` was stored. Is the pointer cast to the right type?");
        }
        return value;
    }

    private static boolean areAlike(DataType stored, DataType wanted) {
        return stored.equals(wanted)
                || (stored.isAddress() && wanted.isAddress())
                || (stored.isInteger() && wanted.isInteger() && stored.size() == wanted.size());
    }

    /** Null makes the place uninitialised again. */
    void write(int offset, DataType type, @Nullable Object value) {
        clear(offset, type.size());
        if (value != null) {
            cells.put(offset, new Cell(type, value));
        }
    }

    /** Gives all the bytes of a range one value. */
    void fill(int offset, int length, long value) {
        if (length > 0) {
            clear(offset, length);
            cells.put(offset, Cell.run(length, value & 0xFF));
        }
    }

    /** Numbers arrive as bytes, which have no type. A pointer or a handle arrives only if all of it is in the range. */
    void copy(int offset, MemoryBlock source, int from, int length) {
        Map<Integer, Cell> copies = new HashMap<>();
        for (int index = 0; index < length; index++) {
            Long known = source.byteAt(from + index, true);
            Cell whole = source.cells.get(from + index);
            if (known != null) {
                copies.put(offset + index, new Cell(DataType.Basic.UNSIGNED_CHAR, known));
            } else if (whole != null && index + whole.type().size() <= length) {
                copies.put(offset + index, whole);
            }
        }
        clear(offset, length);
        cells.putAll(copies);
    }

    private void clear(int offset, int length) {
        if (referent != null) {
            throw new HostFault(HostFault.Kind.BAD_ACCESS, "This writes to " + name + ", which is constant.");
        }
        splitAt(offset);
        splitAt(offset + length);
        cells.subMap(offset, offset + length).clear();
    }

    /** Makes sure that no cell reaches across an offset. */
    private void splitAt(int offset) {
        Map.Entry<Integer, Cell> holder = cells.lowerEntry(offset);
        if (holder == null || holder.getKey() + holder.getValue().type().size() <= offset) {
            return;
        }
        int start = holder.getKey();
        Cell cell = holder.getValue();
        cells.remove(start);
        if (cell.isRun()) {
            cells.put(start, Cell.run(offset - start, (Long) cell.value()));
            cells.put(offset, Cell.run(start + cell.type().size() - offset, (Long) cell.value()));
        } else if (cell.type().isArithmetic()) {
            for (int index = 0; index < cell.type().size(); index++) {
                cells.put(start + index, Cell.run(1, Objects.requireNonNull(cell.byteAt(index))));
            }
        }
    }
}
