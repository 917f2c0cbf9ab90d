package nuthatch.debugger.lab.memory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.vm.api.ObjectHandle;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Makes blocks, and reads and writes through pointers. A value is a Long for every integer, bool and enum, a Double for
 * both floating types, an {@link Address}, an {@link AggregateValue}, or the Java object behind an opaque type.
 */
public final class HostMemory {
    private static final long FIRST_ADDRESS = 0x7F00_0000_0000L;
    private static final int GRAIN = 16;

    private final Map<String, Address> literals = new HashMap<>();
    private final IdentityHashMap<Object, Address> handles = new IdentityHashMap<>();
    private long next = FIRST_ADDRESS;

    /** A block with nothing in it yet. */
    public MemoryBlock allocate(String name, int size) {
        return place(name, size, null);
    }

    /** A constant string, with a NUL after it. */
    public MemoryBlock text(String name, String bytes) {
        return place(name, bytes.length() + 1, bytes);
    }

    /** Equal literals share their bytes, as compilers have them do. */
    public Address literal(String bytes) {
        return literals.computeIfAbsent(bytes, known -> new Address(text("a string literal", bytes), 0));
    }

    /** The one address that stands for a function, a VM or whatever else a program can point to but not look into. */
    public Address handle(Object referent, String name) {
        return handles.computeIfAbsent(referent, known -> new Address(place(name, 0, referent), 0));
    }

    private MemoryBlock place(String name, int size, @Nullable Object referent) {
        MemoryBlock block = new MemoryBlock(next, name, size, referent);
        next += (size / GRAIN + 1L) * GRAIN;
        return block;
    }

    /**
     * Reads a value that must have been stored.
     *
     * @param what how the program spells the place
     */
    public static Object load(Address address, DataType type, String what) {
        Object value = loadIfSet(address, type, what);
        if (value == null) {
            throw new HostFault(
                    HostFault.Kind.UNINITIALISED, "`" + what + "` is read before it has been given a value.");
        }
        return value;
    }

    private static @Nullable Object loadIfSet(Address address, DataType type, String what) {
        MemoryBlock block = reach(address, type.size(), what);
        if (!type.isAggregate()) {
            return block.read((int) address.offset(), type);
        }
        List<@Nullable Object> parts = new ArrayList<>();
        for (int index = 0; index < partCount(type); index++) {
            parts.add(loadIfSet(address.plus(partOffset(type, index)), partType(type, index), what));
        }
        return new AggregateValue(parts);
    }

    public static void store(Address address, DataType type, @Nullable Object value, String what) {
        MemoryBlock block = reach(address, type.size(), what);
        if (!(value instanceof AggregateValue whole)) {
            block.write((int) address.offset(), type, value);
            return;
        } else if (whole.parts().size() < partCount(type)) {
            block.fill((int) address.offset(), type.size(), 0);
        }
        for (int index = 0; index < whole.parts().size(); index++) {
            store(
                    address.plus(partOffset(type, index)),
                    partType(type, index),
                    whole.parts().get(index),
                    what);
        }
    }

    private static int partCount(DataType aggregate) {
        return aggregate instanceof DataType.Array array
                ? array.length()
                : ((DataType.Struct) aggregate).fields().size();
    }

    private static DataType partType(DataType aggregate, int index) {
        return aggregate instanceof DataType.Array array
                ? array.element()
                : ((DataType.Struct) aggregate).fields().get(index).type();
    }

    private static int partOffset(DataType aggregate, int index) {
        return aggregate instanceof DataType.Array array
                ? index * array.element().size()
                : ((DataType.Struct) aggregate).fields().get(index).offset();
    }

    /** What a static variable starts with. */
    public static Object zero(DataType type) {
        if (type.isAggregate()) {
            return new AggregateValue(List.of());
        } else if (type instanceof DataType.Opaque) {
            return type.equals(DataType.Opaque.STRING) ? "" : ObjectHandle.ofNull();
        }
        return CppArithmetic.convert(0L, DataType.Basic.INT, type);
    }

    /** Gives that many bytes one value. */
    public static void fill(Address address, long length, long value, String what) {
        reach(address, length, what).fill((int) address.offset(), (int) length, value);
    }

    /** The two ranges may overlap. */
    public static void copy(Address target, Address source, long length, String what) {
        reach(target, length, what)
                .copy((int) target.offset(), reach(source, length, what), (int) source.offset(), (int) length);
    }

    /** Stores bytes, and no NUL after them. */
    public static void storeBytes(Address address, String bytes, String what) {
        MemoryBlock block = reach(address, bytes.length(), what);
        for (int index = 0; index < bytes.length(); index++) {
            block.write((int) address.offset() + index, DataType.Basic.CHAR, (long) (byte) bytes.charAt(index));
        }
    }

    /** The bytes up to the NUL. */
    public static String string(Address address, String what) {
        return string(address, Long.MAX_VALUE, what);
    }

    /** The bytes up to the NUL, but no more than a number of them. */
    public static String string(Address address, long most, String what) {
        if (reach(address, Math.min(most, 1), what).referent() instanceof String bytes) {
            String text = ByteStrings.beforeNul(bytes.substring((int) Math.min(address.offset(), bytes.length())));
            return text.substring(0, (int) Math.min(text.length(), most));
        }
        StringBuilder bytes = new StringBuilder();
        while (bytes.length() < most) {
            char next = byteAt(address, bytes.length(), what);
            if (next == 0) {
                break;
            }
            bytes.append(next);
        }
        return bytes.toString();
    }

    public static String bytes(Address address, long length, String what) {
        MemoryBlock block = reach(address, length, what);
        if (block.referent() instanceof String bytes) {
            return (bytes + '\0').substring((int) address.offset(), (int) (address.offset() + length));
        }
        StringBuilder bytes = new StringBuilder();
        while (bytes.length() < length) {
            bytes.append(byteAt(address, bytes.length(), what));
        }
        return bytes.toString();
    }

    private static char byteAt(Address address, int index, String what) {
        MemoryBlock block = reach(address.plus(index), 1, what);
        if (block.read((int) address.offset() + index, DataType.Basic.UNSIGNED_CHAR) instanceof Long value) {
            return (char) (long) value;
        }
        throw new HostFault(
                HostFault.Kind.UNINITIALISED,
                "`" + what + "` reads byte " + (address.offset() + index) + " of " + block.name()
                        + " before it has been given a value.");
    }

    /** The block in which that many bytes can be used. */
    public static MemoryBlock reach(Address address, long length, String what) {
        MemoryBlock block = address.block();
        if (address.isNull()) {
            throw new HostFault(HostFault.Kind.NULL_POINTER, "`" + what + "` goes through a null pointer.");
        } else if (block == null) {
            throw new HostFault(
                    HostFault.Kind.BAD_ACCESS,
                    "`" + what + "` goes through the address " + address.offset() + ", where there is nothing.");
        }
        block.check(address.offset(), length);
        return block;
    }
}
