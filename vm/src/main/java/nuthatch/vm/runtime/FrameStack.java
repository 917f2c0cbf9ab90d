package nuthatch.vm.runtime;

import java.util.Arrays;
import nuthatch.vm.bytecode.InstructionInfo;
import nuthatch.vm.heap.Heap;

/** A value stack with its frames. The bottom frame is the host's. */
abstract class FrameStack extends ValueStack {
    /** Quirrel's own limit, which scripts can observe. */
    private static final int MAX_NATIVE_LEVELS = 100;

    /** The limit for all the fibers that are running one another. */
    private static final int MAX_TOTAL_NATIVE_LEVELS = 4_000;

    CallFrame[] frames = new CallFrame[8];

    /** The index of the current frame. */
    int depth;

    /** Native frames and entry frames in progress. */
    int nativeLevels;

    /** Those of the fibers that this one runs inside. */
    int outerNativeLevels;

    FrameStack(Heap heap, NativeClosure host) {
        super(heap);
        frames[0] = new CallFrame(host);
    }

    final CallFrame frame() {
        return frames[depth];
    }

    /** Notes the instruction in progress. It must be called before anything that can throw, call or trace. */
    final void at(Op op) {
        frames[depth].position = op.position;
    }

    final void atPosition(int position) {
        frames[depth].position = position;
    }

    /** The first slot that the current frame does not use. */
    final int freeSlot() {
        return frame().function instanceof Closure closure ? base + closure.prototype.registerCount : top;
    }

    /** The end of the slots that hold values in the frame at an index. */
    final int endOfFrame(int index) {
        CallFrame frame = frames[index];
        int next = index == depth ? Integer.MAX_VALUE : frames[index + 1].base;
        if (frame.function instanceof Closure closure) {
            InstructionInfo info = closure.prototype.code().info(frame.position);
            return Math.min(next, frame.base + info.liveRegisters());
        }
        return index == depth ? top : next;
    }

    /** How many more natives, and script functions that natives call, can be nested in this fiber. */
    public final int nativeLevelsLeft() {
        return MAX_NATIVE_LEVELS - nativeLevels;
    }

    final CallFrame pushFrame(Closure function, int newBase, int size, int flags) {
        reserve(newBase + size);
        if ((flags & CallFlags.ENTRY) != 0) {
            addNativeLevel();
        }
        return push(function, newBase, flags);
    }

    /** With room for the result above so many arguments. */
    final void pushNativeFrame(NativeClosure function, int newBase, int count, int flags) {
        reserve(newBase + count + 1);
        addNativeLevel();
        push(function, newBase, flags);
        top = newBase + count;
    }

    /** Whether a native's frame up to this slot could be pushed without more ado. */
    final boolean hasRoomForNative(int end) {
        return hasRoom(end) && hasNativeLevel();
    }

    private boolean hasNativeLevel() {
        return nativeLevels < MAX_NATIVE_LEVELS && outerNativeLevels + nativeLevels < MAX_TOTAL_NATIVE_LEVELS;
    }

    private void addNativeLevel() {
        if (!hasNativeLevel()) {
            throw new ScriptError("Native stack overflow");
        }
        nativeLevels++;
    }

    private CallFrame push(Callable function, int newBase, int flags) {
        CallFrame frame = depth + 1 < frames.length ? frames[depth + 1] : null;
        if (frame == null) {
            frame = addFrame(function);
        }
        if (frame.function != function) {
            frame.function = function;
        }
        frame.base = newBase;
        frame.flags = flags;
        frame.position = 0;
        base = newBase;
        depth++;
        return frame;
    }

    private CallFrame addFrame(Callable function) {
        if (depth + 1 == frames.length) {
            frames = Arrays.copyOf(frames, frames.length * 2);
        }
        CallFrame frame = new CallFrame(function);
        frames[depth + 1] = frame;
        return frame;
    }

    /** Leaves a frame that has nothing to tidy up. */
    final void popPlainFrame() {
        base = frames[--depth].base;
    }

    /** The same for one that counts as a level of native nesting. Its result becomes the top value. */
    final void popEntryFrame() {
        nativeLevels--;
        top = base;
        popPlainFrame();
    }

    /** Lets the JVM free what only dead slots and finished frames still refer to. */
    final void forgetStaleValues() {
        for (int index = 0; index <= depth; index++) {
            int live = endOfFrame(index);
            int end = index == depth ? references.length : frames[index + 1].base;
            for (int slot = frames[index].base; slot < end; slot++) {
                if (slot >= live || !Tag.hasReference(tags[slot])) {

                    references[slot] = Nil.NULL;
                }
            }
        }
        forgetPoppedValues();
    }

    /** The part of that which lies above all frames. */
    final void forgetPoppedValues() {
        Arrays.fill(references, Math.min(references.length, Math.max(top, freeSlot())), references.length, Nil.NULL);
        Arrays.fill(frames, depth + 1, frames.length, null);
    }
}
