package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;

/** The methods of arrays and tables that call a function for each element. */
final class IterationMethods {
    private static final String ARGUMENTS =
            " The function gets the value, its key and the container, as far as it has parameters.";

    static final NativeFunction APPLY = new Apply();

    private static final ElementLoop EACH = new Each();
    private static final ElementLoop MAP = new Mapping();
    private static final ElementLoop FILTER = new Filter();
    private static final ElementLoop REDUCE = new Reduce();
    private static final ElementLoop FIND_INDEX = new Find(ElementLoop.KEY);
    private static final ElementLoop FIND_VALUE = new Find(ElementLoop.VALUE);

    private IterationMethods() {}

    static Builtin each(String type) {
        return masked(type + ".each(callback: function)", "Calls the function for each element." + ARGUMENTS, EACH);
    }

    static Builtin map(String type) {
        return masked(
                type + ".map(transform: function): " + type,
                "A new " + type + " of what the function returns for each element; throwing null leaves one out."
                        + ARGUMENTS,
                MAP);
    }

    static Builtin filter(String type) {
        return masked(
                type + ".filter(test: function): " + type,
                "A new " + type + " of the elements that pass the test." + ARGUMENTS,
                FILTER);
    }

    static Builtin reduce(String declaration) {
        return masked(
                declaration,
                "Folds the elements into one value, starting with the initial one or else the first. The function gets the value so far, the element, its key and the container.",
                REDUCE);
    }

    static Builtin findIndex(String type) {
        return masked(
                "pure " + type + ".findindex(test: function): any",
                "The key of the first element that passes the test, or null." + ARGUMENTS,
                FIND_INDEX);
    }

    static Builtin findValue(String type) {
        return masked(
                "pure " + type + ".findvalue(test: function, [fallback: any]): any",
                "The first element that passes the test; otherwise the fallback, or null." + ARGUMENTS,
                FIND_VALUE);
    }

    /** Makes the result an empty container of the same type as {@code this}, perhaps with room for as many values. */
    private static void startCollecting(NativeCall call, boolean reserves) {
        call.set(
                ElementLoop.RESULT,
                call.plain(1) instanceof Table table
                        ? CommonMethods.newResultTable(call, reserves ? table.size() : 0)
                        : new Array(call.heap(), reserves ? call.array(1).size() : 0));
    }

    /** Pops a value into the result, under the current key if that is a table. */
    private static void collect(NativeCall call) {
        if (call.plain(ElementLoop.RESULT) instanceof Array array) {
            call.popElement(array, array.size());
        } else {
            call.table(ElementLoop.RESULT).put(call.get(ElementLoop.KEY), call.pop());
        }
    }

    private static final class Each extends ElementLoop {
        Each() {
            super(Reading.LIVE);
        }

        @Override
        public int call(NativeCall call) {
            prepare(call, 1, 2);
            return advance(call);
        }

        @Override
        boolean accept(NativeCall call) {
            return true;
        }
    }

    private static final class Find extends ElementLoop {
        private final int wanted;

        Find(int wanted) {
            super(Reading.LIVE);
            this.wanted = wanted;
        }

        @Override
        public int call(NativeCall call) {
            if (call.top() > 3) {
                throw new ScriptError("Too many arguments for findvalue()");
            }
            prepare(call, 1, 2);
            return advance(call);
        }

        @Override
        boolean accept(NativeCall call) {
            boolean found = call.isTrue(ANSWER);
            if (found) {
                call.copy(wanted, RESULT);
            }
            return !found;
        }
    }

    private static final class Filter extends ElementLoop {
        Filter() {
            super(Reading.FIXED);
        }

        @Override
        public int call(NativeCall call) {
            prepare(call, 1, 2);
            startCollecting(call, false);
            return advance(call);
        }

        @Override
        boolean accept(NativeCall call) {
            if (call.isTrue(ANSWER)) {
                call.pushCopy(VALUE);
                collect(call);
            }
            return true;
        }
    }

    private static final class Mapping extends ElementLoop implements ErrorContinuation {
        Mapping() {
            super(Reading.FIXED);
        }

        @Override
        public int call(NativeCall call) {
            // Quirrel's map hands the container to the function without its frozen bit.
            call.set(1, call.plain(1));
            prepare(call, 1, 2);
            startCollecting(call, true);
            return advance(call);
        }

        @Override
        boolean accept(NativeCall call) {
            call.copy(ANSWER, VALUE);
            collect(call);
            return true;
        }

        @Override
        ErrorContinuation recovery() {
            return this;
        }

        @Override
        public int recover(NativeCall call, ScriptError error) {
            if (!Values.isNull(error.value())) {
                throw error;
            }
            return advance(call);
        }

        @Override
        public boolean catches(FrameView frame, ScriptError error) {
            return Values.isNull(error.value());
        }
    }

    private static final class Apply extends ElementLoop {
        Apply() {
            super(Reading.FIXED);
        }

        @Override
        public int call(NativeCall call) {
            CommonMethods.mutableSelf(call);
            prepare(call, 1, 2);
            call.copy(1, RESULT);
            return advance(call);
        }

        @Override
        boolean accept(NativeCall call) {
            call.copy(ANSWER, VALUE);
            if (call.integer(KEY) < call.array(1).size()) {
                call.popElement(call.array(1), (int) call.integer(KEY));
            }
            return true;
        }
    }

    private static final class Reduce extends ElementLoop {
        Reduce() {
            super(Reading.FIXED, RESULT, VALUE, KEY, 1);
        }

        @Override
        public int call(NativeCall call) {
            boolean hasInitial = call.top() > 2;
            prepare(call, 1, 2);
            if (!hasInitial && load(call)) {
                call.copy(VALUE, RESULT);
            }
            return advance(call);
        }

        @Override
        boolean accept(NativeCall call) {
            call.popInto(RESULT);
            return true;
        }
    }
}
