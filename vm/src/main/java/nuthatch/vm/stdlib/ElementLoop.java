package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/**
 * A native that calls a function for each element of an array or table, resumably. A loop itself has no state: all of
 * it lies in the native's frame, above the first two arguments, where a checkpoint finds it and nothing is boxed.
 */
abstract class ElementLoop implements NativeFunction {
    /** What a subclass builds up. It starts as the second argument, or null. */
    static final int RESULT = 4;

    static final int KEY = 5;
    static final int VALUE = 6;

    /** What the function has returned, while {@link #accept} runs. It is on top. */
    static final int ANSWER = 12;

    private static final int CONTAINER = 7;
    static final int FUNCTION = 8;

    /** How many arguments the function takes, {@code this} included. */
    private static final int ARITY = 9;

    private static final int CURSOR = 10;
    private static final int END = 11;

    /** How the elements are read. */
    enum Reading {
        /** As {@code foreach} does: up to the end as it is by then, and frozen if the container is. */
        LIVE,
        /** An array up to the length that it had at the start, and with no regard to freezing. */
        FIXED,
        /** Up to the end as it is by then, with weak references as they are stored. For arrays only. */
        RAW
    }

    private final Reading reading;
    private final int[] arguments;

    private final NativeFunction resumption = new NativeFunction() {
        @Override
        public int call(NativeCall call) {
            return accept(call) ? advance(call) : finish(call);
        }
    };

    ElementLoop(Reading reading) {
        this(reading, VALUE, KEY, 1);
    }

    /** Takes the indices of the values that the function gets, as far as it has parameters for them. */
    ElementLoop(Reading reading, int... arguments) {
        this.reading = reading;
        this.arguments = arguments;
    }

    /** Takes the function's {@link #ANSWER}, which it may pop, and says whether to go on. */
    abstract boolean accept(NativeCall call);

    /** Returns as a native does. */
    int finish(NativeCall call) {
        call.pushCopy(RESULT);
        return 1;
    }

    /** What to do if the function fails; by default the error goes on. */
    @Nullable
    ErrorContinuation recovery() {
        return null;
    }

    /** Pushes the function, its {@code this} and its arguments, and gives the count of the latter two. */
    int pushCall(NativeCall call) {
        int count = (int) call.integer(ARITY);
        if (count > arguments.length + 1) {
            checkExtraParameters(call.vm().version(), count - 1);
            count = arguments.length + 1;
        }
        call.pushCallee(FUNCTION);
        for (int index = 1; index < count; index++) {
            call.pushCopy(arguments[index - 1]);
        }
        return count;
    }

    /** Lays out the frame for the container and the function at the given indices. */
    final void prepare(NativeCall call, int container, int function) {
        call.setTop(3);
        call.pushCopy(3);
        call.setTop(VALUE);
        call.pushCopy(container);
        call.pushCopy(function);
        call.pushInteger(arity((Callable) call.plain(function), arguments.length + 1));
        call.pushInteger(0);
        call.pushInteger(reading == Reading.FIXED && call.plain(container) instanceof Array array ? array.size() : -1);
    }

    /** Calls the function for the next element, or finishes. */
    final int advance(NativeCall call) {
        call.setTop(END);
        if (!load(call)) {
            return finish(call);
        }
        return call.callThen(pushCall(call), true, resumption, recovery());
    }

    /** Moves on to the next {@link #KEY} and {@link #VALUE}; false if there are none. */
    final boolean load(NativeCall call) {
        int cursor = (int) call.integer(CURSOR);
        Object container = call.plain(CONTAINER);
        if (container instanceof Table table) {
            cursor = table.next(cursor);
            if (cursor < 0) {
                return false;
            }
            call.set(KEY, table.keyAsAddedAt(cursor));
            call.set(VALUE, table.valueAt(cursor));
        } else if (!loadElement(call, (Array) container, cursor)) {
            return false;
        }
        call.setInteger(CURSOR, cursor + 1L);
        if (reading == Reading.LIVE && call.isFrozen(CONTAINER)) {
            call.set(KEY, Values.freeze(call.get(KEY)));
            call.set(VALUE, Values.freeze(call.get(VALUE)));
        }
        return true;
    }

    private boolean loadElement(NativeCall call, Array array, int index) {
        if (index >= (reading == Reading.FIXED ? call.integer(END) : array.size())) {
            return false;
        }
        call.setInteger(KEY, index);
        // Where the array has shrunk, the value stays what it was, as in Quirrel 4.38.
        if (index < array.size()) {
            if (reading == Reading.RAW) {
                call.pushRawElement(array, index);
                call.popInto(VALUE);
            } else {
                call.setToElement(VALUE, array, index);
            }
            return true;
        }
        return !call.vm().version().has(VersionDifference.LOOPS_END_WITH_THE_ARRAY);
    }

    /** Quirrel 4.38 takes the missing arguments from below on its stack, which shifts the others and corrupts it. */
    private void checkExtraParameters(LanguageVersion version, int count) {
        if (!version.has(VersionDifference.EXTRA_CALLBACK_PARAMETERS)) {
            throw new ScriptError("the callback has " + count
                            + " parameters, counting defaults and ..., but this method passes only " + arguments.length)
                    .withHelp(version.hint(VersionDifference.EXTRA_CALLBACK_PARAMETERS));
        }
    }

    private static int arity(Callable function, int most) {
        int wanted = function.parameterCount();
        return wanted > 0 ? wanted : most;
    }
}
