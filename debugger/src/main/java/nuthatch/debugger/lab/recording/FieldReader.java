package nuthatch.debugger.lab.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.List;
import nuthatch.debugger.lab.event.Arity;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot.HostValue;
import nuthatch.debugger.lab.event.ValueSnapshot.Scalar;
import nuthatch.debugger.lab.event.ValueSnapshot.WellKnown;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Reads the fields of records, in order. */
final class FieldReader {
    private enum ValueKind {
        NOTHING,
        NULL,
        BOOL,
        INTEGER,
        FLOAT,
        STRING,
        POINTER,
        OBJECT,
        FUNCTION,
        WORDS
    }

    private static final List<ValueKind> KINDS = List.of(ValueKind.values());
    private static final List<WellKnown> ROLES = List.of(
            WellKnown.NONE, WellKnown.ROOT_TABLE, WellKnown.REGISTRY, WellKnown.CONST_TABLE, WellKnown.MAIN_THREAD);
    private static final List<Type> OBJECT_TYPES = List.of(
            Type.TABLE,
            Type.ARRAY,
            Type.USERDATA,
            Type.CLOSURE,
            Type.NATIVE_CLOSURE,
            Type.GENERATOR,
            Type.THREAD,
            Type.CLASS,
            Type.INSTANCE,
            Type.WEAKREF);
    private static final ValueSnapshot NULL = new ValueSnapshot.Null();
    private static final String ELLIPSIS = ByteStrings.fromText("…");

    private final ByteBuffer bytes;
    private final RecordedDefinitions definitions;

    FieldReader(ByteBuffer bytes, RecordedDefinitions definitions) {
        this.bytes = bytes;
        this.definitions = definitions;
    }

    static long number(ByteBuffer bytes) {
        long number = 0;
        for (int shift = 0; shift < Long.SIZE && bytes.hasRemaining(); shift += 7) {
            byte next = bytes.get();
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
        throw new DamagedRecord("a number does not end");
    }

    boolean hasMore() {
        return bytes.hasRemaining();
    }

    int position() {
        return bytes.position();
    }

    long number() {
        return number(bytes);
    }

    long signedNumber() {
        long folded = number();
        return (folded >>> 1) ^ -(folded & 1);
    }

    int upTo(int most) {
        long number = number();
        if (number < 0 || number > most) {
            throw new DamagedRecord("a number is out of range");
        }
        return (int) number;
    }

    int count() {
        return upTo(Integer.MAX_VALUE);
    }

    boolean flag() {
        return upTo(1) == 1;
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(upTo(choices.size() - 1));
    }

    /** A length, and so many bytes. */
    ByteBuffer bytes() {
        int length = count();
        if (length > bytes.remaining()) {
            throw new DamagedRecord("a text does not end");
        }
        ByteBuffer part = bytes.slice(bytes.position(), length);
        bytes.position(bytes.position() + length);
        return part;
    }

    /** As a byte string. */
    String text() {
        ByteBuffer part = bytes();
        return new String(part.array(), part.arrayOffset(), part.remaining(), ISO_8859_1);
    }

    String name() {
        return definitions.name(count());
    }

    @Nullable
    RecordedSite optionalSite() {
        return definitions.site(count());
    }

    RecordedSite site() {
        return DamagedRecord.unlessPresent(optionalSite(), "a site");
    }

    ValueSnapshot value() {
        return DamagedRecord.unlessPresent(optionalValue(), "a value");
    }

    @Nullable
    ValueSnapshot optionalValue() {
        return switch (oneOf(KINDS)) {
            case NOTHING -> null;
            case NULL -> NULL;
            case BOOL -> new Scalar(Type.BOOL, flag());
            case INTEGER -> new Scalar(Type.INTEGER, signedNumber());
            case FLOAT -> new Scalar(Type.FLOAT, Float.intBitsToFloat((int) number()));
            case STRING -> new Scalar(Type.STRING, text() + (flag() ? ELLIPSIS : ""));
            case POINTER -> pointer(number());
            case OBJECT -> object();
            case FUNCTION -> new HostValue("", "`" + site().function() + "`");
            case WORDS -> new HostValue("", ByteStrings.toText(text()));
        };
    }

    private static ValueSnapshot pointer(long address) {
        return new ValueSnapshot.Pointer(address, address == 0 ? null : "0x" + Long.toHexString(address));
    }

    private ValueSnapshot object() {
        Type type = oneOf(OBJECT_TYPES);
        int identity = count();
        boolean frozen = flag();
        WellKnown role = oneOf(ROLES);
        boolean isCallable = type == Type.CLOSURE || type == Type.NATIVE_CLOSURE || type == Type.CLASS;
        String name = isCallable ? name() : "";
        Arity arity = isCallable ? new Arity((int) number(), count(), count()) : Arity.ANY;
        // The compiler calls a function without a name after its place, in parentheses.
        return new ValueSnapshot.ObjectRef(
                type, identity, frozen, role, name.startsWith("(") ? "" : name, identity, arity);
    }
}
