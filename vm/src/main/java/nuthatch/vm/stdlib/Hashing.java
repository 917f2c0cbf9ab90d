package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Iteration;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;

/** Quirrel's hashes of strings and of whole values: variations on 64-bit FNV-1a. */
public final class Hashing {
    public static final int MAX_DEPTH = 200;

    /** A cycle is followed down to the depth, so a structure that holds itself twice would take for ever. */
    private static final int MAX_VALUES = 50_000_000;

    private static final long BASIS = 0xCBF2_9CE4_8422_2325L;
    private static final long PRIME = 0x100_0000_01B3L;

    private final NativeCall call;
    private long hash = BASIS;
    private int visited;

    private Hashing(NativeCall call) {
        this.call = call;
    }

    /** Takes at most 32 or so bytes, evenly spread, from the end. */
    static long ofString(String text) {
        long hash = BASIS;
        int stride = text.length() / 32 + 1;
        for (int end = text.length(); end >= stride; end -= stride) {
            hash = (hash ^ (byte) text.charAt(end - 1)) * PRIME;
        }
        return hash;
    }

    /** Never negative. At depth 1 what a container holds does not count. */
    public static long ofValue(NativeCall call, Object value, int depth) {
        Hashing hashing = new Hashing(call);
        hashing.add(Values.plain(value), depth);
        return hashing.hash & Long.MAX_VALUE;
    }

    private void add(Object value, int depth) {
        call.vm().ticker().heartbeat();
        if (++visited > MAX_VALUES) {
            throw new ScriptError("cannot hash more than " + MAX_VALUES + " values");
        }
        Type type = Values.typeOf(value);
        mix(RawTypes.tag(type));
        switch (type) {
            case NULL, BOOL -> mix(Values.isTrue(value) ? 1 : 0);
            case INTEGER -> mix((Long) value);
            case FLOAT -> {
                int bits = Float.floatToRawIntBits((Float) value);
                mix(Integer.toUnsignedLong(bits ^ (bits >>> 21)));
            }
            case STRING -> {
                mix(((String) value).length());
                mix(ofString((String) value));
            }
            case ARRAY, TABLE, CLASS, INSTANCE -> {
                if (depth > 1) {
                    addContents(value, depth - 1);
                }
            }
            default -> throw new ScriptError("unsupported type for hashing");
        }
        hash ^= hash >>> 15;
    }

    private void addContents(Object container, int depth) {
        // A metamethod may drop the last other reference to it.
        call.push(container);
        if (container instanceof Array array) {
            for (int index = 0; index < array.size(); index++) {
                add(Values.plain(array.getRaw(index)), depth);
            }
        } else {
            Iteration.Step step = SlotMethods.next(call, container, Nil.NULL);
            for (; step != null; step = SlotMethods.next(call, container, step.cursor())) {
                add(Values.plain(step.key()), depth);
                add(Values.plain(step.value()), depth);
            }
        }
        call.pop();
    }

    private void mix(long bits) {
        hash = (hash ^ bits) * PRIME;
    }
}
