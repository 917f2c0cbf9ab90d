package nuthatch.vm.stdlib;

import java.util.HexFormat;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;

/** What both the methods of strings and the functions of the {@code string} module do. */
public final class StringOperations {
    static final String WHITE_SPACE = " \t\n\013\f\r";

    private StringOperations() {}

    public static String strip(String text) {
        return stripEnd(text.substring(firstVisible(text)));
    }

    /** As in Quirrel, the result also ends at a NUL. */
    public static String stripStart(String text) {
        return ByteStrings.beforeNul(text.substring(firstVisible(text)));
    }

    public static String stripEnd(String text) {
        int end = text.length();
        while (end > 0 && WHITE_SPACE.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }

    private static int firstVisible(String text) {
        int start = 0;
        while (start < text.length() && WHITE_SPACE.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        return start;
    }

    /** Control characters, even a line end, come out in hexadecimal. */
    public static String escape(Heap heap, String text) {
        StringBuilder escaped = new StringBuilder();
        for (int index = 0; index < text.length(); index++) {
            char next = text.charAt(index);
            if (next == 0) {
                escaped.append("\\0");
            } else if (next < ' ' || next > '~') {
                escaped.append("\\x").append(HexFormat.of().toHexDigits((byte) next));
            } else {
                escaped.append(next == '\\' || next == '"' || next == '\'' ? "\\" : "")
                        .append(next);
            }
            Operators.requireStringLength(heap, escaped.length());
        }
        return escaped.toString();
    }

    /** The body of {@code split_by_chars}, whose text is at the given index with the other arguments after it. */
    public static int splitByCharacters(NativeCall call, int index) {
        String separators = call.string(index + 1);
        if (separators.isEmpty()) {
            throw new ScriptError("empty separators string");
        }
        boolean skipsEmpty = call.top() > index + 1 && call.isTrue(index + 2);
        return call.returns(splitAtAny(call, ByteStrings.beforeNul(call.string(index)), separators, skipsEmpty));
    }

    /** The last piece is left out if it is empty, in any case. */
    static Array splitAtAny(NativeCall call, String text, String separators, boolean skipsEmpty) {
        boolean[] separates = new boolean[256];
        for (int index = 0; index < separators.length(); index++) {
            separates[separators.charAt(index)] = true;
        }
        Array pieces = new Array(call.heap());
        int start = 0;
        for (int end = 0; end < text.length(); end++) {
            if (separates[text.charAt(end)]) {
                call.vm().ticker().heartbeat();
                if (end > start || !skipsEmpty) {
                    call.heap().allowance().spendOnString(end - start);
                    pieces.add(text.substring(start, end));
                }
                start = end + 1;
            }
        }
        if (start < text.length()) {
            pieces.add(text.substring(start));
        }
        return pieces;
    }
}
