package nuthatch.debugger.lab.interpreter;

import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.vm.api.Freeable;
import org.jspecify.annotations.Nullable;

/** Memory that a VM owns: that of a userdata, or of an instance whose class has a size. */
public final class Allocation implements Freeable {
    private final CppInterpreter interpreter;
    private final MemoryBlock block;

    Allocation(CppInterpreter interpreter, int size) {
        this.interpreter = interpreter;
        block = interpreter.heap.allocate(HostHeap.Allocator.VM, 1, size);
    }

    /** The address behind an {@code SQUserPointer} as the Java API has it; null if it is not one of the program's. */
    public static @Nullable Address addressOf(@Nullable Object pointer) {
        if (pointer instanceof Allocation allocation) {
            return new Address(allocation.block, 0);
        }
        return pointer == null ? Address.NULL : pointer instanceof Address address ? address : null;
    }

    @Override
    public void free() {
        interpreter.observer.freed(block);
        interpreter.heap.free(new Address(block, 0), HostHeap.Allocator.VM);
    }
}
