package nuthatch.debugger.lab.memory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Makes blocks, and reads and writes through pointers. A value is a Long for every integer, bool and enum, a Double for
 * both floating types, an {@link Address}, a {@link StructValue}, or the Java object behind an opaque type.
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
        if (!(type instanceof DataType.Struct struct)) {
            return block.read((int) address.offset(), type);
        }
        List<@Nullable Object> fields = new ArrayList<>();
        for (DataType.Struct.Field field : struct.fields()) {
            fields.add(loadIfSet(address.plus(field.offset()), field.type(), what));
        }
        return new StructValue(fields);
    }

    public static void store(Address address, DataType type, @Nullable Object value, String what) {
        MemoryBlock block = reach(address, type.size(), what);
        if (type instanceof DataType.Struct struct && value instanceof StructValue whole) {
            for (int index = 0; index < struct.fields().size(); index++) {
                DataType.Struct.Field field = struct.fields().get(index);
                store(address.plus(field.offset()), field.type(), whole.fields().get(index), what);
            }
        } else {
            block.write((int) address.offset(), type, value);
        }
    }

    /** The bytes up to the NUL. */
    public static String string(Address address, String what) {
        if (reach(address, 1, what).referent() instanceof String bytes) {
            return ByteStrings.beforeNul(bytes.substring((int) address.offset()));
        }
        StringBuilder bytes = new StringBuilder();
        for (char next = byteAt(address, 0, what); next != 0; next = byteAt(address, bytes.length(), what)) {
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
        return (char) (long) load(address.plus(index), DataType.Basic.UNSIGNED_CHAR, what);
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
