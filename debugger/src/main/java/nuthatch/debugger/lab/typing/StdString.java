package nuthatch.debugger.lab.typing;

import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import org.jspecify.annotations.Nullable;

/** As much of {@code std::string} as a host needs to pass text to the API and back. */
final class StdString {
    private static final Set<String> METHODS = Set.of("c_str", "data", "size", "length", "empty");

    private StdString() {}

    static boolean isString(TypedExpression value) {
        return value.type().equals(DataType.Opaque.STRING);
    }

    static boolean isText(TypedExpression value) {
        return isString(value) || (value.type() instanceof DataType.Pointer pointer && pointer.target() == Basic.CHAR);
    }

    static boolean hasMethod(String name) {
        return METHODS.contains(name);
    }

    static TypedExpression call(HostPosition place, TypedExpression string, String method) {
        TypedExpression characters = new TypedExpression.Characters(string);
        TypedExpression size =
                new TypedExpression.LibraryCall(place, Basic.UNSIGNED_LONG, CLibrary.STRLEN, List.of(characters));
        return switch (method) {
            case "size", "length" -> size;
            case "empty" -> comparedWithZero(place, "==", size);
            default -> characters;
        };
    }

    /** Null if the operator does not take text. */
    static @Nullable TypedExpression binary(
            HostPosition place, String operator, TypedExpression left, TypedExpression right) {
        return switch (operator) {
            case "+" -> new TypedExpression.Joined(List.of(left, right));
            case "==", "!=" ->
                comparedWithZero(
                        place,
                        operator,
                        new TypedExpression.LibraryCall(
                                place, Basic.INT, CLibrary.STRCMP, List.of(characters(left), characters(right))));
            default -> null;
        };
    }

    private static TypedExpression characters(TypedExpression text) {
        return isString(text) ? new TypedExpression.Characters(text) : text;
    }

    private static TypedExpression comparedWithZero(HostPosition place, String comparison, TypedExpression number) {
        return new TypedExpression.Binary(
                place, Basic.BOOL, comparison, number, new TypedExpression.Constant(number.type(), 0L));
    }
}
