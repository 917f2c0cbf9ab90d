package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.DUP;

import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.Creation;
import org.objectweb.asm.Label;

/** Compiles what {@link CreationOps} interprets. */
final class CreationEmitter {
    private CreationEmitter() {}

    static boolean emit(Emitter out, Creation instruction) {
        if (instruction instanceof Creation.Initialize part) {
            return initialize(out, part);
        }
        if (!(out.op() instanceof CreationOps.Allocation allocation)
                || (instruction instanceof Creation.NewClosure closure
                        && !(closure.defaults().isEmpty() && out.hasFrame()))) {
            return false;
        }
        Label start = out.beginHeapChange();
        if (instruction instanceof Creation.NewClosure closure) {
            pushClosure(out, closure);
        } else {
            out.asm.constant(allocation, CreationOps.Allocation.class).fiber();
            out.asm.call(CreationOps.Allocation.class, "allocate", 1);
        }
        out.endHeapChange(start);
        out.asm.store(out.write(instruction.target(), TagSet.OBJECT).reference());
        out.exitIfSuspended();
        return true;
    }

    private static void pushClosure(Emitter out, Creation.NewClosure closure) {
        Assembler asm = out.asm;
        asm.constant((CreationOps.NewClosure) out.op(), CreationOps.NewClosure.class)
                .fiber();
        asm.push(closure.captures().size()).newArray(Cell.class);
        int index = 0;
        for (Capture capture : closure.captures()) {
            asm.op(DUP).push(index++);
            if (capture.local()) {
                asm.fiber();
                out.pushSlot(capture.index()).call(Fiber.class, "capture", 1);
            } else {
                LoadEmitter.pushCell(out, capture.index());
            }
            asm.op(AASTORE);
        }
        asm.call(CreationOps.NewClosure.class, "close", 2);
    }

    private static boolean initialize(Emitter out, Creation.Initialize part) {
        int tags = out.expect(part.container(), TagSet.OBJECTS);
        if (tags == TagSet.NONE) {
            return false;
        }
        CachedRegister source = out.read(part.source());
        out.read(part.container(), tags).pushReference().cast(Container.class).store(SlotEmitter.holder(out.asm));
        out.asm.push(part.index()).store(SlotEmitter.index(out.asm));
        SlotEmitter.write(out, source);
        out.exitIfSuspended();
        return true;
    }
}
