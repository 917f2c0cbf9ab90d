package nuthatch.debugger.lab.typing;

import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import org.jspecify.annotations.Nullable;

/** As much of {@code std::string} as a host needs to pass text to the API and back. */
final class Strings {
    private static final Set<String> METHODS = Set.of("c_str", "data", "size", "length", "empty");

    private Strings() {}

    static boolean isString(Code value) {
        return value.type().equals(DataType.Opaque.STRING);
    }

    static boolean isText(Code value) {
        return isString(value) || (value.type() instanceof DataType.Pointer pointer && pointer.target() == Basic.CHAR);
    }

    static boolean hasMethod(String name) {
        return METHODS.contains(name);
    }

    static Code call(Place place, Code string, String method) {
        Code characters = new Code.Characters(string);
        Code size = new Code.LibraryCall(place, Basic.UNSIGNED_LONG, CLibrary.STRLEN, List.of(characters));
        return switch (method) {
            case "size", "length" -> size;
            case "empty" -> comparedWithZero(place, "==", size);
            default -> characters;
        };
    }

    /** Null if the operator does not take text. */
    static @Nullable Code binary(Place place, String operator, Code left, Code right) {
        return switch (operator) {
            case "+" -> new Code.Joined(List.of(left, right));
            case "==", "!=" ->
                comparedWithZero(
                        place,
                        operator,
                        new Code.LibraryCall(
                                place, Basic.INT, CLibrary.STRCMP, List.of(characters(left), characters(right))));
            default -> null;
        };
    }

    private static Code characters(Code text) {
        return isString(text) ? new Code.Characters(text) : text;
    }

    private static Code comparedWithZero(Place place, String comparison, Code number) {
        return new Code.Binary(place, Basic.BOOL, comparison, number, new Code.Constant(number.type(), 0L));
    }
}
