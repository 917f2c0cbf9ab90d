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

/** Watches a slot, element or field of an object. The heap reports each write of that object. */
public final class MemberWatchpoint extends Watchpoint {
    private final TrackedObject owner;

    /** The key. One that is an object is held as a {@link TrackedObject}, since a replay makes objects anew. */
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

    /** A table or array literal first makes all its slots, and then fills them. Only the filling counts as a write. */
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
