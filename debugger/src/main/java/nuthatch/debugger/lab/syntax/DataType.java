package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A C++ type, laid out as on a 64-bit machine. Its text is how messages spell it. */
public sealed interface DataType {

    /** In bytes; 0 for a type that no value can have. */
    int size();

    default int alignment() {
        return Math.min(size(), Long.BYTES);
    }

    /** The type that a number or an enum is computed in; null for any other. */
    default @Nullable Basic promoted() {
        return null;
    }

    default boolean isArithmetic() {
        return promoted() != null;
    }

    default boolean isInteger() {
        Basic promoted = promoted();
        return promoted != null && !promoted.isFloating();
    }

    default boolean isAddress() {
        return this instanceof Pointer || this instanceof Reference || this == Basic.NULL;
    }

    /** Whether it is an {@code enum class}, which becomes a number only by a cast. */
    default boolean isScoped() {
        return this instanceof Enumeration enumeration && enumeration.isScoped;
    }

    /** Whether it is made of other values: a struct or an array. */
    default boolean isAggregate() {
        return this instanceof Struct || this instanceof Array;
    }

    /** An integer cut down to the bits of this type. */
    default long wrap(long value) {
        Basic type = this instanceof Enumeration enumeration ? enumeration.underlying : (Basic) this;
        int spare = Long.SIZE - Byte.SIZE * size();
        return type.isSigned() ? value << spare >> spare : value << spare >>> spare;
    }

    /**
     * The built-in types. From {@link #INT} on they are ordered so that an operation on two has the later one as its
     * result.
     */
    enum Basic implements DataType {
        VOID("void", 0, false),
        NULL("nullptr_t", 8, false),
        BOOL("bool", 1, false),
        CHAR("char", 1, true),
        SIGNED_CHAR("signed char", 1, true),
        UNSIGNED_CHAR("unsigned char", 1, false),
        SHORT("short", 2, true),
        UNSIGNED_SHORT("unsigned short", 2, false),
        INT("int", 4, true),
        UNSIGNED("unsigned", 4, false),
        LONG("SQInteger", 8, true),
        LONG_LONG("long long", 8, true),
        UNSIGNED_LONG("SQUnsignedInteger", 8, false),
        UNSIGNED_LONG_LONG("unsigned long long", 8, false),
        FLOAT("float", 4, true),
        DOUBLE("double", 8, true);

        private final String spelling;
        private final int size;
        private final boolean signed;

        Basic(String spelling, int size, boolean signed) {
            this.spelling = spelling;
            this.size = size;
            this.signed = signed;
        }

        @Override
        public int size() {
            return size;
        }

        public boolean isSigned() {
            return signed;
        }

        public boolean isFloating() {
            return this == FLOAT || this == DOUBLE;
        }

        @Override
        public @Nullable Basic promoted() {
            return this == VOID || this == NULL ? null : wider(INT);
        }

        public Basic wider(Basic other) {
            return compareTo(other) >= 0 ? this : other;
        }

        @Override
        public String toString() {
            return spelling;
        }
    }

    /** An enum. An integer becomes one only by a cast. */
    final class Enumeration implements DataType {
        private final boolean isScoped;
        private final Map<Long, String> names = new HashMap<>();
        private String name;
        private Basic underlying = Basic.INT;

        public Enumeration(String name, boolean isScoped) {
            this.name = name;
            this.isScoped = isScoped;
        }

        /** Gives an enum that has no name that of its {@code typedef}. */
        void suggestName(String alias) {
            name = name.isEmpty() ? alias : name;
        }

        void setUnderlying(Basic type) {
            underlying = type;
        }

        void add(String enumerator, long value) {
            names.putIfAbsent(value, enumerator);
        }

        /** The first of the program's enumerators that has a value. */
        public Optional<String> nameOf(long value) {
            return Optional.ofNullable(names.get(value));
        }

        @Override
        public int size() {
            return underlying.size();
        }

        @Override
        public Basic promoted() {
            return underlying.wider(Basic.INT);
        }

        @Override
        public String toString() {
            return name.isEmpty() ? "enum" : name;
        }
    }

    /** An array. Its length is 0 until an initialiser has given the one that is not written. */
    record Array(DataType element, int length) implements DataType {
        @Override
        public int size() {
            return element.size() * length;
        }

        @Override
        public int alignment() {
            return element.alignment();
        }

        @Override
        public String toString() {
            return element.toString().replaceFirst("(?=\\[)|$", "[" + (length == 0 ? "" : length) + "]");
        }
    }

    /** A pointer, through which the target cannot be changed if it is constant. */
    record Pointer(DataType target, boolean constant) implements DataType {
        @Override
        public int size() {
            return Long.BYTES;
        }

        @Override
        public String toString() {
            if (target instanceof Function function) {
                return function.spell("(*)");
            } else if (target instanceof Pointer) {
                return target + (constant ? "const *" : "*");
            }
            return target.toString().equals("SQVM") ? "HSQUIRRELVM" : (constant ? "const " : "") + target + " *";
        }
    }

    /** A parameter that stands for its argument. It is stored as a pointer. */
    record Reference(DataType target, boolean constant) implements DataType {
        @Override
        public int size() {
            return Long.BYTES;
        }

        @Override
        public String toString() {
            return (constant ? "const " : "") + target + " &";
        }
    }

    /** A struct of the library's that a program can copy, but not look into. */
    record Opaque(String name, int size) implements DataType {
        /** What {@code auto} stands for until the initialiser has been checked. */
        public static final DataType DEDUCED = new Opaque("auto", 0);

        /** Its value is a byte string. */
        public static final DataType STRING = new Opaque("std::string", 32);

        @Override
        public String toString() {
            return name;
        }
    }

    /** A function, which takes further arguments of any type if it is variadic. */
    record Function(DataType result, List<DataType> parameters, boolean variadic) implements DataType {
        @Override
        public int size() {
            return 0;
        }

        private String spell(String middle) {
            return result + " " + middle
                    + parameters.stream()
                            .map(DataType::toString)
                            .collect(Collectors.joining(", ", "(", variadic ? ", ...)" : ")"));
        }

        @Override
        public String toString() {
            return spell("");
        }
    }

    /** A struct. Until its definition is complete it has no size, but pointers to it can be made. */
    final class Struct implements DataType {
        public record Field(String name, DataType type, int offset) {}

        private String name;
        private List<Field> fields = List.of();
        private int size;
        private int alignment = 1;

        public Struct(String name) {
            this.name = name;
        }

        /** Gives a struct that has no name that of its {@code typedef}. */
        void suggestName(String alias) {
            name = name.isEmpty() ? alias : name;
        }

        void complete(Map<String, DataType> members) {
            List<Field> laidOut = new ArrayList<>();
            int end = 0;
            for (Map.Entry<String, DataType> member : members.entrySet()) {
                DataType type = member.getValue();
                int offset = roundUp(end, type.alignment());
                laidOut.add(new Field(member.getKey(), type, offset));
                end = offset + type.size();
                alignment = Math.max(alignment, type.alignment());
            }
            fields = List.copyOf(laidOut);
            size = Math.max(1, roundUp(end, alignment));
        }

        private static int roundUp(int offset, int alignment) {
            return (offset + alignment - 1) / alignment * alignment;
        }

        public List<Field> fields() {
            return fields;
        }

        public Optional<Field> field(String wanted) {
            return fields.stream().filter(field -> field.name().equals(wanted)).findFirst();
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public int alignment() {
            return alignment;
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
