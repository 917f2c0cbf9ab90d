package nuthatch.debugger.lab.catalogue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.vm.api.ClosureFunctions;
import nuthatch.vm.api.HostFunction;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** The constants and enums of {@code squirrel.h}, and the Java values that they stand for. */
public final class Constants {
    /** A name for a number. Its meaning is the value of the Java API that it stands for, if there is one. */
    public record Constant(
            String name,
            DataType type,
            long value,
            @Nullable Object meaning) {}

    static final DataType OBJECT_TYPE = new DataType.Enumeration("SQObjectType", false);
    static final DataType SEVERITY = new DataType.Enumeration("SQMessageSeverity", false);

    // An object type is a bit of its own, with these.
    private static final int COUNTED = 0x0800_0000;
    private static final int NUMERIC = 0x0400_0000;
    private static final int DELEGABLE = 0x0200_0000;
    private static final int OWN_BITS = 0x00FF_FFFF;

    private static final List<Constant> ALL = List.of(
            new Constant("NULL", Basic.NULL, 0, null),
            new Constant("SQTrue", Basic.INT, 1, null),
            new Constant("SQFalse", Basic.INT, 0, null),
            new Constant("SQ_OK", Basic.INT, 0, null),
            new Constant("SQ_ERROR", Basic.INT, HostFunction.ERROR, null),
            new Constant("SQ_MATCHTYPEMASKSTRING", Basic.INT, ClosureFunctions.MATCH_TYPE_MASK, null),
            new Constant("SQOBJECT_REF_COUNTED", Basic.INT, COUNTED, null),
            new Constant("SQOBJECT_NUMERIC", Basic.INT, NUMERIC, null),
            new Constant("SQOBJECT_DELEGABLE", Basic.INT, DELEGABLE, null),
            new Constant("SQ_VMSTATE_IDLE", Basic.INT, 0, Fiber.State.IDLE),
            new Constant("SQ_VMSTATE_RUNNING", Basic.INT, 1, Fiber.State.RUNNING),
            new Constant("SQ_VMSTATE_SUSPENDED", Basic.INT, 2, Fiber.State.SUSPENDED),
            new Constant("SEV_HINT", SEVERITY, 0, Diagnostic.Severity.HINT),
            new Constant("SEV_WARNING", SEVERITY, 1, Diagnostic.Severity.WARNING),
            new Constant("SEV_ERROR", SEVERITY, 2, Diagnostic.Severity.ERROR),
            objectType(Type.NULL, 0),
            objectType(Type.INTEGER, 0x2 | NUMERIC),
            objectType(Type.FLOAT, 0x4 | NUMERIC),
            objectType(Type.BOOL, 0x8),
            objectType(Type.STRING, 0x10 | COUNTED),
            objectType(Type.TABLE, 0x20 | COUNTED | DELEGABLE),
            objectType(Type.ARRAY, 0x40 | COUNTED),
            objectType(Type.USERDATA, 0x80 | COUNTED | DELEGABLE),
            objectType(Type.CLOSURE, 0x100 | COUNTED),
            objectType(Type.NATIVE_CLOSURE, 0x200 | COUNTED),
            objectType(Type.GENERATOR, 0x400 | COUNTED),
            objectType(Type.USERPOINTER, 0x800),
            objectType(Type.THREAD, 0x1000 | COUNTED),
            objectType(Type.CLASS, 0x4000 | COUNTED),
            objectType(Type.INSTANCE, 0x8000 | COUNTED | DELEGABLE),
            objectType(Type.WEAKREF, 0x1_0000 | COUNTED));

    private Constants() {}

    private static Constant objectType(Type type, int code) {
        return new Constant("OT_" + type.name().replace("_", ""), OBJECT_TYPE, code, type);
    }

    public static List<Constant> all() {
        return ALL;
    }

    public static Optional<Constant> named(String name) {
        return ALL.stream().filter(constant -> constant.name().equals(name)).findFirst();
    }

    /** The constant for a value of one of the Java API's enums. */
    public static Constant of(Enum<?> meaning) {
        return ALL.stream()
                .filter(constant -> meaning.equals(constant.meaning()))
                .findFirst()
                .orElseThrow();
    }

    /** The value of one of the Java API's enums that a number stands for. */
    public static Optional<Object> meaning(Class<?> enumeration, long value) {
        return ALL.stream()
                .filter(constant -> constant.value() == value && enumeration.isInstance(constant.meaning()))
                .findFirst()
                .map(Constant::meaning);
    }

    /** The types whose bits are set. {@code OT_NULL} is 0, so the lowest bit stands for null. */
    public static TypeMask typesIn(long bits) {
        return TypeMask.of(Arrays.stream(Type.values())
                .filter(type -> (bits & (type == Type.NULL ? 1 : of(type).value() & OWN_BITS)) != 0)
                .toArray(Type[]::new));
    }
}
