package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;

/** The string methods that build a string out of others. */
final class StringAssembly {
    static final NativeFunction JOIN = new Join();

    private static final String BAD_ITEM = "Failed to convert array item to string";

    private StringAssembly() {}

    static int concatenate(NativeCall call) {
        boolean extendsFirst = call.isLongString(2);
        StringBuilder result = new StringBuilder();
        for (int index = extendsFirst ? 3 : 2; index <= call.top(); index++) {
            append(call, result, index > 2 ? call.string(1) : "");
            append(call, result, CommonMethods.textOr(call, call.get(index), BAD_ITEM));
        }
        return extendsFirst ? call.returnsAfter(2, result.toString()) : call.returns(result.toString());
    }

    static int replace(NativeCall call) {
        String text = call.string(1);
        String part = call.string(2);
        if (part.isEmpty()) {
            return CommonMethods.returnSelf(call);
        }
        StringBuilder result = new StringBuilder();
        SubstringSearch needle = new SubstringSearch(part);
        int start = 0;
        for (int found = needle.findIn(text, 0); found >= 0; found = needle.findIn(text, start)) {
            append(call, result.append(text, start, found), call.string(3));
            start = found + part.length();
        }
        return call.returns(
                start == 0 ? text : result.append(text, start, text.length()).toString());
    }

    /** Adds a piece to a string that a script controls the length of. */
    static void append(NativeCall call, StringBuilder result, String piece) {
        call.vm().ticker().heartbeat();
        Operators.requireStringLength(call.heap(), (long) result.length() + piece.length());
        result.append(piece);
    }

    /** With a function for a filter, this loops over the items and collects their texts first. */
    private static final class Join extends ElementLoop {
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
        int pushCall(NativeCall call) {
            call.pushCopy(FUNCTION);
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
