package nuthatch.debugger.lab.interpreter;

import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.vm.api.Freeable;
import org.jspecify.annotations.Nullable;

/** Memory that a VM owns: that of a userdata, or of an instance whose class has a size. */
public final class Allocation implements Freeable {
    private final CppInterpreter interpreter;
    private final MemoryBlock block;

    Allocation(CppInterpreter interpreter, int size) {
        this.interpreter = interpreter;
        block = interpreter.allocateOnHeap(
                "the memory from line " + interpreter.place().line(), size);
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
        interpreter.heapBlocks.remove(block);
        block.kill(
                HostFault.Kind.RELEASED,
                "This uses " + block.name() + ", which the VM freed at line "
                        + interpreter.place().line()
                        + ", when the last reference to its owner went. A pointer keeps nothing alive.");
    }
}
