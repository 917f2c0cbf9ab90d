package nuthatch.debugger.lab.machine;

import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.Block;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.vm.api.Freeable;
import org.jspecify.annotations.Nullable;

/** Memory that a VM owns: that of a userdata, or of an instance whose class has a size. */
public final class Allocation implements Freeable {
    private final Machine machine;
    private final Block block;

    Allocation(Machine machine, int size) {
        this.machine = machine;
        block = machine.allocateLasting(
                "the memory from line " + machine.place().line(), size);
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
        machine.observer.freed(block);
        machine.lasting.remove(block);
        block.kill(
                Fault.Kind.RELEASED,
                "This uses " + block.name() + ", which the VM freed at line "
                        + machine.place().line()
                        + ", when the last reference to its owner went. A pointer keeps nothing alive.");
    }
}
