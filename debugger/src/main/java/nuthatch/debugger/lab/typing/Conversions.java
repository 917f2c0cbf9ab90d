package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.memory.CppArithmetic;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.DataType.Pointer;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/** Which values C++ turns into which types, by itself or when a cast says so. */
final class Conversions {
    /** The one integer that is also a null pointer. */
    static final TypedExpression LITERAL_ZERO = new TypedExpression.Constant(Basic.INT, 0L);

    private Conversions() {}

    /**
     * Converts as an assignment does.
     *
     * @param target how the message begins, such as "`x` is"
     */
    static TypedExpression implicit(TypedExpression value, DataType to, HostPosition place, String target) {
        if (!isImplicit(value, to)) {
            boolean castable = isCastable(value.type(), to) && !isFunctionPointer(to);
            throw new SourceError(
                    place,
                    target + " `" + to + "`, and this is `" + value.type() + "`."
                            + (castable && value.type().isAddress() == to.isAddress()
                                    ? " C++ needs a cast between them."
                                    : ""));
        }
        return convert(value, to);
    }

    static boolean isImplicit(TypedExpression value, DataType to) {
        DataType from = value.type();
        if (from.equals(to)) {
            return to != Basic.VOID;
        } else if (to.equals(DataType.Opaque.STRING)) {
            return StdString.isText(value);
        } else if (to instanceof Pointer target) {
            return isNullConstant(value) || (from instanceof Pointer source && widens(source, target));
        }
        return to instanceof Basic
                && to.isArithmetic()
                && ((from.isArithmetic() && !from.isScoped()) || (to == Basic.BOOL && from instanceof Pointer));
    }

    private static boolean widens(Pointer from, Pointer to) {
        boolean toVoid = to.target() == Basic.VOID && !isFunctionPointer(from);
        return (toVoid || from.target().equals(to.target()) || addsConstant(from.target(), to))
                && (to.constant() || !from.constant());
    }

    /** As from {@code char **} to {@code const char *const *}. */
    private static boolean addsConstant(DataType target, Pointer to) {
        return to.constant()
                && target instanceof Pointer inner
                && to.target().equals(new Pointer(inner.target(), true));
    }

    private static boolean isFunctionPointer(DataType type) {
        return type instanceof Pointer pointer && pointer.target() instanceof DataType.Function;
    }

    @SuppressWarnings("ReferenceEquality") // A computed zero is no null pointer.
    private static boolean isNullConstant(TypedExpression value) {
        return value.type() == Basic.NULL || value == LITERAL_ZERO;
    }

    static TypedExpression condition(TypedExpression value, HostPosition place) {
        if (value.type().isScoped()
                || (!value.type().isArithmetic() && !value.type().isAddress())) {
            throw new SourceError(place, "A condition is a number or a pointer, and this is `" + value.type() + "`.");
        }
        return convert(value, Basic.BOOL);
    }

    /** The keyword is empty for C's own casts. */
    static TypedExpression cast(TypedExpression value, DataType to, String keyword, HostPosition place) {
        if (to.equals(DataType.Opaque.STRING)) {
            return implicit(value, to, place, "This cast gives");
        }
        DataType from = value.type();
        boolean keepsConstant = !(from instanceof Pointer source
                && to instanceof Pointer target
                && source.constant()
                && !target.constant());
        boolean fromVoid = from instanceof Pointer source
                && source.target() == Basic.VOID
                && to instanceof Pointer
                && !isFunctionPointer(to);
        boolean numbers = from.isArithmetic() && to.isArithmetic();
        boolean allowed = switch (keyword) {
            case "static_cast" -> to == Basic.VOID || isImplicit(value, to) || numbers || (fromVoid && keepsConstant);
            case "reinterpret_cast" ->
                isCastable(from, to) && !numbers && keepsConstant && from != Basic.NULL && to != Basic.BOOL;
            default -> to == Basic.VOID || isImplicit(value, to) || isCastable(from, to);
        };
        if (!allowed) {
            throw new SourceError(
                    place,
                    (keyword.isEmpty() ? "A cast" : "`" + keyword + "`") + " cannot turn `" + from + "` into `" + to
                            + "`.");
        }
        // A cast makes a copy even if the type is the same, so that the result cannot be assigned to, or serve as a
        // null pointer.
        return value instanceof TypedExpression.Constant && !from.equals(to) ? convert(value, to) : copy(value, to);
    }

    private static TypedExpression copy(TypedExpression value, DataType to) {
        return value instanceof TypedExpression.Constant constant
                ? new TypedExpression.Constant(to, constant.value())
                : new TypedExpression.Convert(to, value);
    }

    private static boolean isCastable(DataType from, DataType to) {
        if (from.isAddress()) {
            return to instanceof Pointer || to == Basic.BOOL || (to.isInteger() && to.size() == from.size());
        }
        return to instanceof Pointer ? from.isInteger() : from.isArithmetic() && to.isArithmetic();
    }

    /**
     * Whether a value may initialise this type inside braces, where C++ forbids conversions that could lose anything.
     */
    static boolean keepsAll(TypedExpression value, DataType to) {
        DataType from = value.type();
        if (from.equals(to) || !to.isArithmetic()) {
            return true;
        } else if (!from.isArithmetic() || (!from.isInteger() && to.isInteger())) {
            return false;
        } else if (value instanceof TypedExpression.Constant constant) {
            return from.isInteger()
                    ? fits(constant, to)
                    : Double.isFinite((Double) CppArithmetic.convert(constant.value(), from, to));
        } else if (to == Basic.BOOL || from.isInteger() != to.isInteger()) {
            return false;
        }
        boolean fromSigned = from instanceof Basic basic && basic.isSigned();
        boolean toSigned = ((Basic) to).isSigned();
        return fromSigned == toSigned ? from.size() <= to.size() : toSigned && from.size() < to.size();
    }

    private static boolean fits(TypedExpression.Constant integer, DataType to) {
        Object converted = CppArithmetic.convert(integer.value(), integer.type(), to);
        return CppArithmetic.convert(converted, to, integer.type()).equals(integer.value())
                && isNegative(converted, to) == isNegative(integer.value(), integer.type());
    }

    private static boolean isNegative(Object number, DataType type) {
        return (Double) CppArithmetic.convert(number, type, Basic.DOUBLE) < 0;
    }

    /** The type in which two numbers are combined. */
    static Basic common(DataType left, DataType right) {
        return Objects.requireNonNull(left.promoted()).wider(Objects.requireNonNull(right.promoted()));
    }

    /** The type in which two pointers are compared, or chosen between; null if there is none. */
    static @Nullable DataType commonPointer(TypedExpression left, TypedExpression right) {
        List<DataType> candidates = new ArrayList<>(List.of(left.type(), right.type()));
        for (TypedExpression side : List.of(left, right)) {
            if (side.type() instanceof Pointer pointer) {
                candidates.add(new Pointer(pointer.target(), true));
            }
        }
        return candidates.stream()
                .filter(type -> type.isAddress() && isImplicit(left, type) && isImplicit(right, type))
                .findFirst()
                .orElse(null);
    }

    /** Converts without asking whether it is allowed. */
    static TypedExpression convert(TypedExpression value, DataType to) {
        if (value.type().equals(to)) {
            return value;
        } else if (to.equals(DataType.Opaque.STRING)) {
            return new TypedExpression.Joined(List.of(value));
        }
        return value instanceof TypedExpression.Constant constant && to != Basic.VOID
                ? new TypedExpression.Constant(to, CppArithmetic.convert(constant.value(), constant.type(), to))
                : new TypedExpression.Convert(to, value);
    }
}
