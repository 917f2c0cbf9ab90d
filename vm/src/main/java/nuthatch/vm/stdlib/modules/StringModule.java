package nuthatch.vm.stdlib.modules;

import java.util.Arrays;
import java.util.List;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.StringOperations;
import nuthatch.vm.stdlib.text.Format;
import nuthatch.vm.stdlib.text.TextException;
import nuthatch.vm.syntax.ByteStrings;

/** The {@code string} module. */
final class StringModule {
    private static final List<Builtin> FUNCTIONS = List.of(
            new Builtin(
                    "pure format(fmt: string, ...): string",
                    "Gives the text with each % conversion replaced by the next argument, as in C: s, c, d, i, u, o, x,"
                            + " X, f, e, E, g or G, with flags, and a width and precision of up to two digits.",
                    call -> call.returns(format(call))),
            new Builtin("printf(fmt: string, ...)", "Prints what format would give, adding no line end.", call -> {
                call.vm().output().print(ByteStrings.beforeNul(format(call)));
                return 0;
            }),
            new Builtin(
                    "pure fastcall strip(str: string): string",
                    "Gives the string without the white space at its ends.",
                    call -> call.returns(StringOperations.strip(call.string(2)))),
            new Builtin(
                    "pure fastcall lstrip(str: string): string",
                    "Gives the string without the white space at its start.",
                    call -> call.returns(StringOperations.stripStart(call.string(2)))),
            new Builtin(
                    "pure fastcall rstrip(str: string): string",
                    "Gives the string without the white space at its end.",
                    call -> call.returns(StringOperations.stripEnd(call.string(2)))),
            new Builtin(
                    "split_by_chars(str: string, separators: string, [skip_empty: bool]): array",
                    "Cuts the string at each of the separating bytes. An empty last piece is always left out.",
                    call -> StringOperations.splitByCharacters(call, 2)),
            new Builtin(
                    "pure escape(str: string): string",
                    "Gives the string with its quotes, backslashes and unprintable bytes written as escapes.",
                    call -> call.returns(StringOperations.escape(call.heap(), call.string(2)))),
            new Builtin(
                    "pure fastcall startswith(str: string, prefix: string): bool",
                    "Tells whether the string begins with the prefix.",
                    call -> call.returns(call.string(2).startsWith(call.string(3)))),
            new Builtin(
                    "pure fastcall endswith(str: string, suffix: string): bool",
                    "Tells whether the string ends with the suffix.",
                    call -> call.returns(call.string(2).endsWith(call.string(3)))));

    private StringModule() {}

    static Table exports(Fiber fiber) {
        Table exports = Builtin.table(fiber.vm().heap(), FUNCTIONS);
        exports.put("regexp", RegexpClass.create(fiber));
        return exports;
    }

    private static String format(NativeCall call) {
        Object[] arguments = new Object[call.top() - 2];
        long strings = 0;
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = call.plain(index + 3);
            strings += arguments[index] instanceof String text ? text.length() : 0;
        }
        Operators.requireStringLength(call.heap(), strings);
        try {
            return Format.format(call.string(2), Arrays.asList(arguments));
        } catch (TextException refusal) {
            throw new ScriptError(String.valueOf(refusal.getMessage()));
        }
    }
}
