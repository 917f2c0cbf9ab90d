package nuthatch.debugger.session;

import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Member;
import nuthatch.vm.runtime.Creations;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.Lasting;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** A part of an object, whose writes the heap's write check reports. */
final class MemberWatch extends DataWatch {
    private final Lasting owner;

    /** A {@link Lasting} in place of an object. */
    private final Object key;

    MemberWatch(Vm vm, String name, Member member) {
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
        return key instanceof Lasting lasting ? lasting.get() : key;
    }

    @Override
    boolean isBornWith(HeapObject object) {
        return object.equals(owner());
    }

    /** A table's literal makes all its slots first, and gives them their values next. */
    @Override
    @Nullable
    Write written(FrameView.Active innermost) {
        Write write = super.written(innermost);
        boolean premature = write != null
                && Calls.functionOf(write.frame())
                                .code()
                                .instructions()
                                .get(write.frame().position())
                        instanceof Creations.NewTable
                && write.frame() instanceof FrameView.After;
        return premature ? null : write;
    }

    @Override
    @Nullable
    Object value() {
        HeapObject object = owner();
        Object at = key();
        return object == null || at == null ? null : new Member(object, at).find();
    }
}
