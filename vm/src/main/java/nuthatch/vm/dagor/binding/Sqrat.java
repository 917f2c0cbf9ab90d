package nuthatch.vm.dagor.binding;

import java.util.List;
import java.util.Objects;
import nuthatch.vm.api.TypeLetters;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/**
 * Makes native functions that check their arguments as the engine's do. The engine binds its C++ functions with a
 * library called Sqrat, whose rules and messages scripts can observe.
 */
public final class Sqrat {
    private static final TypeMask CALLABLE = TypeMask.of(Type.CLOSURE, Type.NATIVE_CLOSURE, Type.CLASS, Type.NULL);

    private Sqrat() {}

    /**
     * A function that the engine binds with Sqrat. Its declaration is shown in editors, but is hidden from scripts. All
     * its parameters are required, and are checked by Sqrat's rules: {@code int} and {@code float} take any number,
     * {@code bool} takes anything (read it with {@code isTrue}), and {@code table}, {@code array} and {@code function}
     * take null too. The body must check an {@code instance} itself, through its {@link SqratClass}.
     */
    public static Builtin function(String declaration, String documentation, NativeFunction body) {
        Declaration parsed = Declaration.parse(declaration);
        List<Declaration.Parameter> parameters = parsed.parameters();
        NativeSignature signature =
                new NativeSignature(parsed.name(), parameters.size() + 1, List.of(), parsed.pure(), null, null, parsed);
        return new Builtin(parsed, signature, documentation, call -> {
            for (int index = 0; index < parameters.size(); index++) {
                check(call, index + 2, parameters.get(index).type());
            }
            return body.call(call);
        });
    }

    /**
     * A function that the engine writes against the stack API. Its arguments are checked by a count and a type mask, as
     * {@code sq_setparamscheck} takes them. Its declaration is shown in editors, but is hidden from scripts.
     */
    public static Builtin raw(String declaration, int count, String mask, String documentation, NativeFunction body) {
        Declaration parsed = Declaration.parse(declaration);
        List<TypeMask> types = Objects.requireNonNull(TypeLetters.parse(mask));
        return new Builtin(
                parsed,
                new NativeSignature(parsed.name(), count, types, parsed.pure(), null, null, parsed),
                documentation,
                body);
    }

    /**
     * A function that the engine has and Nuthatch has not. Calling it throws an error that says so, and ends with the
     * given reason.
     */
    public static Builtin leftOut(String declaration, String reason) {
        String message = Declaration.parse(declaration).name() + " is not available in Nuthatch, " + reason;
        return raw(declaration, 0, "", "Throws: " + message + ".", call -> {
            throw new ScriptError(message);
        });
    }

    private static void check(NativeCall call, int index, TypeMask declared) {
        Type actual = call.type(index);
        if (declared.allows(actual)) {
            return;
        } else if (TypeMask.NUMBER.includes(declared)) {
            require(TypeMask.NUMBER.allows(actual), call, index, declared.allows(Type.FLOAT) ? "float" : "integer");
        } else if (declared.allows(Type.STRING)) {
            throw wrongArgument(call, index, "string");
        } else if (declared.allows(Type.CLOSURE)) {
            require(CALLABLE.allows(actual), call, index, "closure");
        } else if (declared.allows(Type.TABLE) || declared.allows(Type.ARRAY)) {
            require(actual == Type.NULL, call, index, declared.allows(Type.TABLE) ? "table" : "array");
        }
    }

    private static void require(boolean fits, NativeCall call, int index, String expected) {
        if (!fits) {
            throw wrongArgument(call, index, expected);
        }
    }

    public static ScriptError wrongArgument(NativeCall call, int index, String expected) {
        return new ScriptError("Wrong argument type, expected '" + expected + "', got '" + typeOf(call, index) + "'");
    }

    /** The error that Sqrat gives for a wrong {@code this}. Functions that check their own arguments give it too. */
    public static ScriptError wrongType(NativeCall call, int index, String expected) {
        return new ScriptError("wrong type (" + expected + " expected, got " + typeOf(call, index) + ")");
    }

    private static String typeOf(NativeCall call, int index) {
        return Operators.toString(call.fiber(), Operators.typeOf(call.fiber(), call.get(index)));
    }

    /** A string argument as C sees it, which is up to its first NUL. */
    public static String cString(NativeCall call, int index) {
        return ByteStrings.beforeNul(call.string(index));
    }
}
