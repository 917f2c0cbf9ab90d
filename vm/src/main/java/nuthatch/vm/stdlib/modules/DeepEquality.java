package nuthatch.vm.stdlib.modules;

import java.util.List;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Iteration;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;

/**
 * {@code is_relaxed_equal} and {@code is_strict_equal}. The containers that it is inside of lie in an array in the
 * native's frame, so it needs no Java stack and can stop whenever a script is asked.
 */
record DeepEquality(boolean strict) implements NativeFunction {
    /** Quirrel's limit, which is how a cycle ends. */
    private static final int MAX_DEPTH = 10_997;

    private static final String LENGTH = "len";
    private static final String IS_EQUAL = "isEqual";

    private static final int THIS = 1;

    /** The two values being compared. */
    private static final int A = 2;

    private static final int B = 3;

    /** False if the argument is absent. */
    private static final int COMPARERS = 4;

    /** For each level that has been entered: the two containers, and a cursor in the first. */
    private static final int PATH = 5;

    private static final int LEVEL_SIZE = 3;

    @Override
    public int call(NativeCall call) {
        if (call.top() < COMPARERS) {
            call.push(false);
        }
        call.setTop(COMPARERS);
        call.push(new Array(call.heap()));
        return compare(call);
    }

    /** Compares the current pair and those after it, until a script must be asked or all is decided. */
    private int compare(NativeCall call) {
        do {
            call.vm().ticker().heartbeat();
            Object a = call.get(A);
            Object b = call.get(B);
            String type = Values.typeName(a);
            if (isSame(a, b)) {
                continue;
            } else if (!type.equals(Values.typeName(b))) {
                return call.returns(false);
            } else if (call.type(COMPARERS) == Type.TABLE && DeepModule.hasSlot(call, call.get(COMPARERS), type)) {
                return DeepModule.callMethod(call, call.get(COMPARERS), type, List.of(a, b), this::answered, null);
            } else if (call.type(A) == Type.INSTANCE) {
                return compareInstances(call);
            } else if (hasOwnLength(a) || hasOwnLength(b)) {
                return DeepModule.callMethod(call, a, LENGTH, List.of(), this::askSecondLength, null);
            } else if (!haveSameSize(call.plain(A), call.plain(B))) {
                return call.returns(false);
            }
            enter(call);
        } while (loadNextPair(call));
        return conclude(call);
    }

    private boolean isSame(Object a, Object b) {
        if (!strict) {
            return Values.equal(a, b);
        } else if (Values.plain(a) instanceof Float first && Values.plain(b) instanceof Float second) {
            return Float.floatToRawIntBits(first) == Float.floatToRawIntBits(second);
        }
        return Values.plain(a).equals(Values.plain(b));
    }

    /** A class has no {@code len} but its own, and a table's slot hides the method. */
    private static boolean hasOwnLength(Object value) {
        return Values.plain(value) instanceof ScriptClass
                || (Values.plain(value) instanceof Table table && table.contains(LENGTH));
    }

    /** False unless they are two arrays or two tables. */
    private static boolean haveSameSize(Object a, Object b) {
        return a instanceof Array array
                ? array.size() == ((Array) b).size()
                : a instanceof Table table && table.size() == ((Table) b).size();
    }

    private int askSecondLength(NativeCall call) {
        return DeepModule.callMethod(call, call.get(B), LENGTH, List.of(), this::compareLengths, null);
    }

    private int compareLengths(NativeCall call) {
        if (!Values.equal(call.pop(), call.pop())) {
            return call.returns(false);
        }
        enter(call);
        return goOn(call);
    }

    private int compareInstances(NativeCall call) {
        if (DeepModule.hasSlot(call, call.get(A), IS_EQUAL)) {
            return DeepModule.callMethod(call, call.get(A), IS_EQUAL, List.of(call.get(B)), this::answered, null);
        } else if (call.type(COMPARERS) == Type.NULL) {
            throw new ScriptError("cannot iterate null");
        }
        return call.type(COMPARERS) == Type.TABLE ? findComparer(call, 0) : call.returns(false);
    }

    /** Looks, from a position on, for a comparer whose key is a class of both instances or a test that both pass. */
    private int findComparer(NativeCall call, int from) {
        call.setTop(PATH);
        Table comparers = call.table(COMPARERS);
        for (int at = comparers.next(from); at >= 0; at = comparers.next(at + 1)) {
            call.vm().ticker().heartbeat();
            Object key = Values.plain(comparers.keyAt(at));
            if (key instanceof Callable) {
                call.push(comparers.valueAt(at));
                call.push(key);
                return applyTest(call, A, at + 1);
            } else if (key instanceof ScriptClass type
                    && Values.isInstance(call.get(A), type)
                    && Values.isInstance(call.get(B), type)) {
                call.push(comparers.valueAt(at));
                return callComparer(call);
            }
        }
        return call.returns(false);
    }

    /** The comparer and its test are on top. If the instance fails the test, the search goes on from the position. */
    private int applyTest(NativeCall call, int instance, int position) {
        call.pushCopy(-1);
        call.pushCopy(THIS);
        call.pushCopy(instance);
        NativeFunction then = tested -> {
            if (!Values.isTrue(tested.pop())) {
                return findComparer(tested, position);
            } else if (instance == A) {
                return applyTest(tested, B, position);
            }
            tested.pop();
            return callComparer(tested);
        };
        return call.callThen(2, false, then, null);
    }

    /** The comparer is on top. */
    private int callComparer(NativeCall call) {
        call.pushCopy(THIS);
        call.pushCopy(A);
        call.pushCopy(B);
        return call.callThen(3, false, this::answered, null);
    }

    /** A script's answer for the outermost pair is the result, whatever its type. */
    private int answered(NativeCall call) {
        if (call.array(PATH).size() == 0) {
            return 1;
        }
        return Values.isTrue(call.pop()) ? goOn(call) : call.returns(false);
    }

    private int goOn(NativeCall call) {
        return loadNextPair(call) ? compare(call) : conclude(call);
    }

    private static void enter(NativeCall call) {
        Array path = call.array(PATH);
        if (path.size() >= MAX_DEPTH * LEVEL_SIZE) {
            throw new ScriptError("stack overflow, cannot resize stack");
        }
        path.add(call.get(A));
        path.add(call.get(B));
        path.add(Nil.NULL);
    }

    /** False at the end, and where the second container lacks a key of the first. */
    private static boolean loadNextPair(NativeCall call) {
        Array path = call.array(PATH);
        for (int level = path.size() - LEVEL_SIZE; level >= 0; level -= LEVEL_SIZE) {
            Iteration.Step step = Iteration.next(call.fiber(), path.get(level), path.get(level + 2));
            if (step != null) {
                path.set(level + 2, step.cursor());
                call.set(A, step.value());
                Object other = Members.find(call.fiber(), path.get(level + 1), step.key(), MemberLookup.RAW);
                call.set(B, other == null ? Nil.NULL : other);
                return other != null;
            }
            path.resize(level, Nil.NULL);
        }
        return false;
    }

    /** With no pair left, the values are equal if every container has been gone through. */
    private static int conclude(NativeCall call) {
        return call.returns(call.array(PATH).size() == 0);
    }
}
