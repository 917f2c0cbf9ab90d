package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Table;
import org.jspecify.annotations.Nullable;

/** One call of {@code string.subst}. Braces that name nothing stay, and what is filled in is not searched again. */
final class Substitution {
    private static final int UNKNOWN = -1;
    private static final String FIRST = "{0}";

    private final NativeCall call;
    private final String text;

    /** The length of the longest key with a brace in it among the arguments. */
    private int longestBracedKey = UNKNOWN;

    private Substitution(NativeCall call) {
        this.call = call;
        text = call.string(1);
    }

    static int run(NativeCall call) {
        Substitution substitution = new Substitution(call);
        return call.isLongString(2) && substitution.text.startsWith(FIRST)
                ? call.returnsAfter(2, substitution.resultFrom(FIRST.length()))
                : call.returns(substitution.resultFrom(0));
    }

    private String resultFrom(int start) {
        StringBuilder result = new StringBuilder();
        int copied = start;
        for (int open = text.indexOf('{', start); open >= 0; open = text.indexOf('{', Math.max(open + 1, copied))) {
            call.vm().ticker().heartbeat();
            int close = closingBrace(open);
            Object value = close > open + 1 ? valueOf(open + 1, close) : null;
            if (value != null) {
                String filling = CommonMethods.textOr(call, value, "subst: Failed to convert value to string");
                StringAssembly.append(call, result.append(text, copied, open), filling);
                copied = close + 1;
            }
        }
        return result.append(text, copied, text.length()).toString();
    }

    /** The brace that matches, or -1. Giving up where no key can fit keeps a text full of braces from taking long. */
    private int closingBrace(int open) {
        int depth = 1;
        boolean nested = false;
        for (int index = open + 1; index < text.length(); index++) {
            if (text.charAt(index) == '{') {
                depth++;
                nested = true;
            } else if (text.charAt(index) == '}' && --depth == 0) {
                return index;
            }
            if (nested && index - open > longestBracedKey()) {
                break;
            }
        }
        return -1;
    }

    private int longestBracedKey() {
        if (longestBracedKey == UNKNOWN) {
            longestBracedKey = 0;
            for (int index = 2; index <= call.top(); index++) {
                if (call.plain(index) instanceof Table table) {
                    measureKeys(table);
                }
            }
        }
        return longestBracedKey;
    }

    private void measureKeys(Table table) {
        for (int position = table.next(0); position >= 0; position = table.next(position + 1)) {
            if (table.keyAt(position) instanceof String key && key.indexOf('{') >= 0) {
                longestBracedKey = Math.max(longestBracedKey, key.length());
            }
        }
    }

    /** The argument, or the slot of a table argument, that a part of the text names. */
    private @Nullable Object valueOf(int start, int end) {
        int number = 0;
        for (int index = start; index < end && number < call.top(); index++) {
            int digit = text.charAt(index) - '0';
            number = digit >= 0 && digit <= 9 ? number * 10 + digit : call.top();
        }
        if (number + 2 <= call.top()) {
            return call.get(number + 2);
        }
        Object value = null;
        for (int index = 2; index <= call.top() && value == null; index++) {
            value = call.plain(index) instanceof Table table ? table.get(text.substring(start, end)) : null;
        }
        return value;
    }
}
