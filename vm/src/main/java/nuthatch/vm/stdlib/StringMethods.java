package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import java.util.List;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Intrinsic;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Type;

/** The methods of strings. Where Quirrel hands a string to C, a NUL ends it here too. */
final class StringMethods {
    private static final String RANGE = " Only the bytes from the start up to the end are changed, if those are given.";

    static final List<Builtin> ALL = List.of(
            masked("constructor(value): string", "Converts any value to text.", StringMethods::construct),
            masked(
                    "pure string.len(): int",
                    "How many bytes there are.",
                    new Intrinsic.Known(Intrinsic.Operation.LEN, call -> call.returnsInteger(call.stringLength(1)))),
            masked(
                    "pure string.tointeger([base: number]): int",
                    "The integer that the text begins with, in base 10 or the one given.",
                    call -> ScalarMethods.parseInteger(call, 1, "cannot convert the string to integer")),
            masked(
                    "pure string.tofloat(): float",
                    "The number that the text begins with.",
                    call -> ScalarMethods.parseFloat(call, 1, "cannot convert the string to float")),
            CommonMethods.PURE_TOSTRING,
            masked(
                    "pure string.hash(): int",
                    "A hash that is never negative. Of a long string it only samples some bytes.",
                    StringMethods::hash),
            masked(
                    "pure string.slice([start: number, end: number]): string",
                    "The bytes from the start up to the end. Negative indices count from the back.",
                    StringMethods::slice),
            masked(
                    "pure string.indexof(part: string, [start: number]): int|null",
                    "Where the part first occurs at or after the start, or null.",
                    call -> CommonMethods.returnIndex(call, indexOf(call))),
            masked(
                    "pure string.contains(part: string, [start: number]): bool",
                    "Whether the part occurs at or after the start.",
                    call -> call.returns(indexOf(call) >= 0)),
            masked(
                    "pure string.hasindex(index: number, ...): bool",
                    "Whether there is a byte at the index.",
                    call -> call.returns(call.integer(2) >= 0
                            && call.integer(2) < call.string(1).length())),
            masked(
                    "pure string.tolower([start: number, end: number]): string",
                    "A copy with ASCII letters in lower case." + RANGE,
                    call -> changeCase(call, 'A', 'a')),
            masked(
                    "pure string.toupper([start: number, end: number]): string",
                    "A copy with ASCII letters in upper case." + RANGE,
                    call -> changeCase(call, 'a', 'A')),
            masked(
                    "pure string.subst(value, ...): string",
                    "Fills in {0}, {1} and so on with the arguments, and {name} with that slot of a table among them.",
                    Substitution::run),
            masked(
                    "pure string.replace(part: string, replacement: string): string",
                    "A copy with every occurrence of the part replaced.",
                    StringAssembly::replace),
            masked(
                    "pure string.join(items: array, [filter: bool|function]): string",
                    "The items as text, with this string between them. A function picks the items; true leaves out nulls and empty strings.",
                    StringAssembly.JOIN),
            masked(
                    "pure string.concat(item: any, ...): string",
                    "The arguments as text, with this string between them.",
                    StringAssembly::concatenate),
            masked(
                    "pure string.split([separator: string]): array",
                    "The pieces between the separators. Without a separator, the words between white space.",
                    StringMethods::split),
            CommonMethods.WEAKREF,
            CommonMethods.CLONE,
            masked(
                    "string.strip(): string",
                    "A copy without white space at either end.",
                    call -> call.returns(StringOperations.strip(call.string(1)))),
            masked(
                    "string.lstrip(): string",
                    "A copy without white space at the start.",
                    call -> call.returns(StringOperations.stripStart(call.string(1)))),
            masked(
                    "string.rstrip(): string",
                    "A copy without white space at the end.",
                    call -> call.returns(StringOperations.stripEnd(call.string(1)))),
            masked(
                    "string.split_by_chars(separators: string, [skip_empty: bool]): array",
                    "The pieces between any of the separating bytes. An empty last piece is always left out.",
                    call -> StringOperations.splitByCharacters(call, 1)),
            masked(
                    "string.escape(): string",
                    "A copy in which quotes, backslashes and unprintable bytes are written as escapes.",
                    call -> call.returns(StringOperations.escape(call.heap(), call.string(1)))),
            masked(
                    "string.startswith(prefix: string): bool",
                    "Whether this string begins with the other.",
                    call -> call.returns(call.string(1).startsWith(call.string(2)))),
            masked(
                    "string.endswith(suffix: string): bool",
                    "Whether this string ends with the other.",
                    call -> call.returns(call.string(1).endsWith(call.string(2)))));

    private StringMethods() {}

    private static int construct(NativeCall call) {
        return call.type(2) == Type.STRING
                ? 1
                : call.returns(CommonMethods.textOr(call, call.get(2), "cannot convert to String"));
    }

    private static int hash(NativeCall call) {
        long hash = Hashing.ofString(call.string(1));
        return call.returnsInteger(hash < 0 ? ~hash : hash);
    }

    private static int slice(NativeCall call) {
        String text = call.string(1);
        int start = CommonMethods.bound(call, 2, text.length(), 0);
        int end = CommonMethods.bound(call, 3, text.length(), text.length());
        return call.returns(text.substring(start, Math.max(start, end)));
    }

    private static int indexOf(NativeCall call) {
        String text = call.string(1);
        if (call.string(2).isEmpty()) {
            throw new ScriptError("empty substring");
        }
        long start = call.top() > 2 ? call.integer(3) : 0;
        if (start < 0 || start >= text.length()) {
            return -1;
        }
        int found = new SubstringSearch(ByteStrings.beforeNul(call.string(2))).findIn(text, (int) start);
        for (int index = (int) start; index < found; index++) {
            if (text.charAt(index) == 0) {
                return -1;
            }
        }
        return found;
    }

    private static int changeCase(NativeCall call, char fromA, char toA) {
        byte[] bytes = ByteStrings.toBytes(call.string(1));
        long start = CommonMethods.position(call, 2, bytes.length, 0);
        long end = CommonMethods.position(call, 3, bytes.length, bytes.length);
        if (end < start) {
            throw new ScriptError("wrong indexes");
        } else if (start < 0 || end > bytes.length) {
            throw new ScriptError("slice out of range");
        }
        for (int index = (int) start; index < end; index++) {
            int letter = bytes[index] - fromA;
            if (letter >= 0 && letter <= 'z' - 'a') {
                bytes[index] = (byte) (toA + letter);
            }
        }
        return call.returns(ByteStrings.fromBytes(bytes));
    }

    private static int split(NativeCall call) {
        String text = call.string(1);
        if (call.top() == 1) {
            return call.returns(StringOperations.splitAtAny(call, text, StringOperations.WHITE_SPACE, true));
        }
        String separator = call.string(2);
        if (separator.isEmpty()) {
            throw new ScriptError("empty separator");
        }
        Array pieces = new Array(call.heap());
        SubstringSearch needle = new SubstringSearch(separator);
        int start = 0;
        for (int end = needle.findIn(text, 0); end >= 0; end = needle.findIn(text, start)) {
            call.vm().ticker().heartbeat();
            call.heap().allowance().spendOnString(end - start);
            pieces.add(text.substring(start, end));
            start = end + separator.length();
        }
        pieces.add(text.substring(start));
        return call.returns(pieces);
    }
}
