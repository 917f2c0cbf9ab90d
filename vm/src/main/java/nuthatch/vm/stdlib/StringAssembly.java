package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** The string methods that build a string out of others. */
final class StringAssembly {
    static final NativeFunction JOIN = new Join();

    private static final String BAD_ITEM = "Failed to convert array item to string";

    private StringAssembly() {}

    static int concatenate(NativeCall call) {
        StringBuilder result = new StringBuilder();
        for (int index = 2; index <= call.top(); index++) {
            append(call, result, index > 2 ? call.string(1) : "");
            append(call, result, CommonMethods.textOr(call, call.get(index), BAD_ITEM));
        }
        return call.returns(result.toString());
    }

    static int replace(NativeCall call) {
        String text = call.string(1);
        String part = call.string(2);
        if (part.isEmpty()) {
            return CommonMethods.returnSelf(call);
        }
        StringBuilder result = new StringBuilder();
        Needle needle = new Needle(part);
        int start = 0;
        for (int found = needle.findIn(text, 0); found >= 0; found = needle.findIn(text, start)) {
            append(call, result.append(text, start, found), call.string(3));
            start = found + part.length();
        }
        return call.returns(
                start == 0 ? text : result.append(text, start, text.length()).toString());
    }

    /** Braces that name nothing stay as they are, and what has been filled in is not searched again. */
    static int substitute(NativeCall call) {
        String text = call.string(1);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', Math.max(open + 1, copied))) {
            call.vm().ticker().heartbeat();
            int close = closingBrace(text, open);
            Object value = close > open + 1 ? valueOf(call, text, open + 1, close) : null;
            if (value != null) {
                append(
                        call,
                        result.append(text, copied, open),
                        CommonMethods.textOr(call, value, "subst: Failed to convert value to string"));
                copied = close + 1;
            }
        }
        return call.returns(result.append(text, copied, text.length()).toString());
    }

    private static int closingBrace(String text, int open) {
        int depth = 0;
        for (int index = open; index < text.length(); index++) {
            if (text.charAt(index) == '{') {
                depth++;
            } else if (text.charAt(index) == '}' && --depth == 0) {
                return index;
            }
        }
        return -1;
    }

    /** The argument or the slot of a table argument that a part of the text names. */
    private static @Nullable Object valueOf(NativeCall call, String text, int start, int end) {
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

    private static void append(NativeCall call, StringBuilder result, String piece) {
        call.vm().ticker().heartbeat();
        Operators.requireStringLength((long) result.length() + piece.length());
        result.append(piece);
    }

    /** With a function for a filter, this walks over the items and collects their texts first. */
    private static final class Join extends Walk {
        Join() {
            super(Reading.RAW);
        }

        @Override
        public int call(NativeCall call) {
            if (call.top() > 3) {
                throw new ScriptError("Too many arguments");
            } else if (call.top() < 3 || call.type(3) == Type.BOOL) {
                return join(call, call.array(2), call.top() == 3 && call.isTrue(3));
            }
            prepare(call, 2, 3);
            call.set(RESULT, new Array(call.heap()));
            return advance(call);
        }

        @Override
        int pushArguments(NativeCall call) {
            call.pushCopy(1);
            call.pushCopy(VALUE);
            return 2;
        }

        @Override
        boolean accept(NativeCall call) {
            if (call.isTrue(ANSWER)) {
                call.array(RESULT).add(CommonMethods.textOr(call, call.get(VALUE), BAD_ITEM));
            }
            return true;
        }

        @Override
        int finish(NativeCall call) {
            return join(call, call.array(RESULT), false);
        }

        private static int join(NativeCall call, Array items, boolean skipsBlanks) {
            StringBuilder result = new StringBuilder();
            String separator = "";
            for (int index = 0; index < items.size(); index++) {
                Object item = items.getRaw(index);
                if (!skipsBlanks || !(Values.isNull(item) || Values.equal(item, ""))) {
                    append(call, result, separator);
                    append(call, result, CommonMethods.textOr(call, item, BAD_ITEM));
                    separator = call.string(1);
                }
            }
            return call.returns(result.toString());
        }
    }
}
