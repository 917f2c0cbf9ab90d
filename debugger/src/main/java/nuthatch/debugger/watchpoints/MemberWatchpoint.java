package nuthatch.debugger.watchpoints;

import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.Member;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.TrackedObject;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** A part of an object, whose writes the heap's write check reports. */
public final class MemberWatchpoint extends Watchpoint {
    private final TrackedObject owner;

    /** A {@link TrackedObject} in place of an object. */
    private final Object key;

    MemberWatchpoint(Vm vm, String name, Member member) {
        super(name);
        owner = vm.heap().follow(member.owner());
        key = member.key() instanceof HeapObject object ? vm.heap().follow(object) : member.key();
    }

    @Nullable
    HeapObject owner() {
        return owner.get();
    }

    @Nullable
    Object key() {
        return key instanceof TrackedObject tracked ? tracked.get() : key;
    }

    @Override
    boolean isBornWith(HeapObject object) {
        return object.equals(owner());
    }

    /** A literal makes all its slots or elements first, and gives them their values next. To a script that is one step. */
    @Override
    @Nullable
    Write write(FrameView frame, @Nullable Object before) {
        Instruction writer = frame instanceof FrameView.After
                ? FrameLookup.functionOf(frame).code().instruction(frame.position())
                : null;
        if (writer instanceof Creation.NewTable || writer instanceof Creation.NewArray) {
            return null;
        }
        return super.write(frame, writer instanceof Creation.Initialize ? null : before);
    }

    @Override
    public @Nullable Object value() {
        HeapObject object = owner();
        Object at = key();
        return object == null || at == null ? null : new Member(object, at).find();
    }
}
