package nuthatch.debugger.lab.memory;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.debugger.lab.syntax.DataType;
import org.jspecify.annotations.Nullable;

/** One variable, string or allocation. It holds whole values with their types, not bytes. */
public final class MemoryBlock {
    /** A scalar as it was stored. */
    public record Cell(DataType type, Object value) {}

    private final long base;
    private final String name;
    private final int size;
    private final NavigableMap<Integer, Cell> cells = new TreeMap<>();
    private final @Nullable Object referent;
    private @Nullable DataType layout;
    private Function<DataType, @Nullable Object> filling = type -> null;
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
            layout = type;
        }
    }

    /** Supplies the value, by type, that a read gives where nothing has been stored. */
    public void fill(Function<DataType, @Nullable Object> values) {
        filling = values;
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

    /** What was stored at an offset, if anything. It checks nothing. */
    public @Nullable Cell peek(int offset) {
        return cells.get(offset);
    }

    public Stream<Object> values() {
        return cells.values().stream().map(Cell::value);
    }

    void check(long offset, long length) {
        HostFault gone = livenessCheck.get();
        if (gone != null) {
            throw gone;
        } else if (offset < 0 || length > size - offset) {
            throw new HostFault(
                    HostFault.Kind.BAD_ACCESS,
                    "This reaches bytes " + offset + " to " + (offset + length - 1) + " of " + name + ", which has "
                            + size + ".");
        }
    }

    /** Null if nothing has been stored there. */
    @Nullable
    Object read(int offset, DataType type) {
        Cell cell = referent instanceof String bytes
                ? new Cell(DataType.Basic.CHAR, offset < bytes.length() ? (long) (byte) bytes.charAt(offset) : 0L)
                : cells.get(offset);
        if (cell != null && areAlike(cell.type(), type)) {
            return type.isInteger() ? CppArithmetic.convert(cell.value(), cell.type(), type) : cell.value();
        }
        Map.Entry<Integer, Cell> last = cells.lowerEntry(offset + type.size());
        if (cell == null
                && last != null
                && last.getKey() + last.getValue().type().size() > offset) {
            cell = last.getValue();
        }
        if (cell != null) {
            throw new HostFault(
                    HostFault.Kind.BAD_ACCESS,
                    "This reads `" + type + "` from " + name + ", where `" + cell.type()
                            + "` was stored. Is the pointer cast to the right type?");
        }
        return filling.apply(type);
    }

    private static boolean areAlike(DataType stored, DataType wanted) {
        return stored.equals(wanted)
                || (stored.isAddress() && wanted.isAddress())
                || (stored.isInteger() && wanted.isInteger() && stored.size() == wanted.size());
    }

    /** Null makes the place uninitialised again. */
    void write(int offset, DataType type, @Nullable Object value) {
        if (referent != null) {
            throw new HostFault(HostFault.Kind.BAD_ACCESS, "This writes to " + name + ", which is constant.");
        }
        Map.Entry<Integer, Cell> last = cells.lowerEntry(offset + type.size());
        while (last != null && last.getKey() + last.getValue().type().size() > offset) {
            cells.remove(last.getKey());
            last = cells.lowerEntry(last.getKey());
        }
        if (value != null) {
            cells.put(offset, new Cell(type, value));
        }
    }
}
