package nuthatch.debugger.lab.interpreter;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.memory.MemoryBlock;

/** The memory that is no variable's: what {@code malloc} and {@code new} give the program, and what a VM owns. */
final class HostHeap {
    private static final int LARGEST_BLOCK = 1 << 30;

    /** Who has allocated a block, and so what must free it. */
    enum Allocator {
        MALLOC("`malloc`", "`free`"),
        NEW("`new`", "`delete`"),
        NEW_ARRAY("`new[]`", "`delete[]`"),
        VM("the VM", "the VM");

        private final String maker;
        private final String freer;

        Allocator(String maker, String freer) {
            this.maker = maker;
            this.freer = freer;
        }
    }

    private record Origin(Allocator allocator, HostPosition place) {}

    private final CppInterpreter interpreter;
    private final Map<MemoryBlock, Origin> live = new LinkedHashMap<>();

    HostHeap(CppInterpreter interpreter) {
        this.interpreter = interpreter;
    }

    Stream<MemoryBlock> blocks() {
        return live.keySet().stream();
    }

    /** Room for a number of elements of a size, with no value yet. */
    MemoryBlock allocate(Allocator allocator, long count, long size) {
        if (count < 0 || size < 0 || (size > 0 && count > LARGEST_BLOCK / size)) {
            throw new HostFault(HostFault.Kind.LIMIT, "A block holds from 0 to " + LARGEST_BLOCK + " bytes here.");
        }
        interpreter.spend(CppInterpreter.WORK_OF_A_CALL);
        HostPosition place = interpreter.place();
        MemoryBlock block = interpreter.memory.allocate("the memory from line " + place.line(), (int) (count * size));
        live.put(block, new Origin(allocator, place));
        return block;
    }

    /** The block that an address begins, if it is for this allocator to free. */
    MemoryBlock owned(Address address, Allocator allocator) {
        MemoryBlock block = HostMemory.reach(address, 0, allocator.freer.replace("`", ""));
        Origin origin = live.get(block);
        if (origin == null || address.offset() != 0) {
            throw new HostFault(
                    HostFault.Kind.BAD_ACCESS,
                    allocator.freer + " takes only what " + allocator.maker + " gave, and this is an address in "
                            + block.name() + ".");
        } else if (origin.allocator() != allocator) {
            throw new HostFault(
                    HostFault.Kind.BAD_ACCESS,
                    "This gives " + block.name() + " to " + allocator.freer + ". It came from "
                            + origin.allocator().maker + ", so only " + origin.allocator().freer + " may free it.");
        }
        return block;
    }

    void free(Address address, Allocator allocator) {
        MemoryBlock block = owned(address, allocator);
        live.remove(block);
        block.kill(
                HostFault.Kind.RELEASED,
                "This uses " + block.name() + ", which " + allocator.freer + " freed at line "
                        + interpreter.place().line()
                        + (allocator == Allocator.VM
                                ? ", when the last reference to its owner went. A pointer keeps nothing alive."
                                : "."));
    }

    /** Tells the observer of each block that no static variable leads to. No VM may be open, since one may hold a pointer. */
    void reportLeaks() {
        Map<MemoryBlock, Origin> lost = new LinkedHashMap<>(live);
        Deque<MemoryBlock> reached = new ArrayDeque<>(interpreter.statics().values());
        while (!reached.isEmpty()) {
            reached.pop().values().forEach(value -> {
                MemoryBlock block = value instanceof Address address ? address.block() : null;
                if (block != null && lost.remove(block) != null) {
                    reached.push(block);
                }
            });
        }
        lost.forEach((block, origin) -> {
            if (origin.allocator() != Allocator.VM) {
                interpreter.observer.leaked(origin.place(), block.size(), origin.allocator().freer);
            }
        });
    }
}
