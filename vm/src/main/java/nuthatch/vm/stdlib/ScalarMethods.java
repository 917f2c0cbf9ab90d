package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import java.util.List;
import java.util.OptionalLong;
import nuthatch.vm.runtime.Intrinsic;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.text.NumberParser;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** The methods and constructors of null, bools and numbers, and the conversions to numbers. */
final class ScalarMethods {
    private static final Builtin TOINTEGER = masked(
            "pure (number|bool).tointeger(): int",
            "The value as an integer: a float loses its fraction, and true is 1.",
            new Intrinsic.Known(Intrinsic.Operation.TOINTEGER, call -> call.returnsInteger(integer(call, 1))));
    private static final Builtin TOFLOAT = masked(
            "pure (number|bool).tofloat(): float",
            "The value as a float; true is 1.0.",
            new Intrinsic.Known(Intrinsic.Operation.TOFLOAT, call -> call.returnsFloat(real(call, 1))));
    private static final Builtin TOCHAR = masked(
            "pure (number|bool).tochar(): string",
            "The string of one byte that has this code.",
            call -> call.returns(String.valueOf((char) (integer(call, 1) & 0xFF))));

    static final List<Builtin> NULL = List.of(masked("constructor(...)", "Gives null.", call -> 0));
    static final List<Builtin> INTEGER = with(masked(
            "constructor([value, base]): int",
            "Converts a number, a bool or text in the given base to an integer; 0 without an argument.",
            ScalarMethods::constructInteger));
    static final List<Builtin> FLOAT = with(masked(
            "constructor([value]): float",
            "Converts a number, a bool or text to a float; 0.0 without an argument.",
            ScalarMethods::constructFloat));
    static final List<Builtin> BOOL = with(masked(
            "constructor([value]): bool",
            "Whether the value counts as true; false without an argument.",
            call -> call.returns(call.top() > 1 && call.isTrue(2))));

    private ScalarMethods() {}

    private static List<Builtin> with(Builtin constructor) {
        return List.of(
                constructor,
                TOINTEGER,
                TOFLOAT,
                CommonMethods.PURE_TOSTRING,
                TOCHAR,
                CommonMethods.WEAKREF,
                CommonMethods.CLONE);
    }

    /** Returns the integer in the string at an index. Its base may follow it. */
    static int parseInteger(NativeCall call, int index, String complaint) {
        long base = call.top() > index && isNumberOrBool(call, index + 1) ? integer(call, index + 1) : 10;
        OptionalLong parsed = NumberParser.toInteger(call.string(index), base);
        if (parsed.isEmpty()) {
            throw new ScriptError(complaint);
        }
        return call.returnsInteger(parsed.getAsLong());
    }

    /** Returns the float in the string at an index. */
    static int parseFloat(NativeCall call, int index, String complaint) {
        return call.returnsFloat(
                NumberParser.toFloat(call.string(index)).orElseThrow(() -> new ScriptError(complaint)));
    }

    private static int constructInteger(NativeCall call) {
        if (call.top() == 1) {
            return call.returnsInteger(0);
        }
        return switch (call.type(2)) {
            case INTEGER -> call.returns(call.get(2));
            case FLOAT, BOOL -> call.returnsInteger(integer(call, 2));
            case STRING -> parseInteger(call, 2, "cannot convert string to Integer");
            default -> throw new ScriptError("cannot convert to Integer");
        };
    }

    private static int constructFloat(NativeCall call) {
        if (call.top() == 1) {
            return call.returnsFloat(0);
        }
        return switch (call.type(2)) {
            case FLOAT -> call.returns(call.get(2));
            case INTEGER, BOOL -> call.returnsFloat(real(call, 2));
            case STRING -> parseFloat(call, 2, "cannot convert string to Float");
            default -> throw new ScriptError("cannot convert to Float");
        };
    }

    private static boolean isNumberOrBool(NativeCall call, int index) {
        return call.type(index) == Type.BOOL || TypeMask.NUMBER.allows(call.type(index));
    }

    private static long integer(NativeCall call, int index) {
        return call.type(index) != Type.BOOL ? call.integer(index) : call.isTrue(index) ? 1 : 0;
    }

    private static float real(NativeCall call, int index) {
        return call.type(index) == Type.BOOL ? (float) integer(call, index) : call.number(index);
    }
}
