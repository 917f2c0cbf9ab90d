package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.AALOAD;

import nuthatch.vm.bytecode.Load;
import nuthatch.vm.runtime.Assembler.Local;
import org.objectweb.asm.Label;

/** Compiles what {@link LoadOps} interprets. */
final class LoadEmitter {
    private LoadEmitter() {}

    static boolean emit(Emitter out, Load instruction) {
        if (instruction instanceof Load.Immediate load) {
            constant(out, load.target(), load.value());
        } else if (instruction instanceof Load.Constant load) {
            constant(out, load.target(), load.value());
        } else if (instruction instanceof Load.Move move) {
            move(out, move.target(), out.read(move.source()));
        } else if (instruction instanceof Load.GetFree get) {
            getFree(out, get);
        } else if (instruction instanceof Load.SetFree set) {
            setFree(out, set);
        } else if (instruction instanceof Load.CloseCells close) {
            return closeCells(out, close.lowest());
        } else if (instruction instanceof Load.RootTable load) {
            out.asm.fiber().call(Fiber.class, "rootTable", 0);
            out.asm.store(out.write(load.target(), TagSet.OBJECT).reference());
        } else if (instruction instanceof Load.Self load) {
            out.asm
                    .load(out.closure())
                    .store(out.write(load.target(), TagSet.OBJECT).reference());
        } else {
            return instruction instanceof Load.CheckType check && checkType(out, check);
        }
        return true;
    }

    private static void constant(Emitter out, int register, Object value) {
        CachedRegister target = out.write(register, TagSet.of(Tag.of(value)));
        Object plain = Values.plain(value);
        if (plain instanceof Long integer) {
            out.asm.pushLong(integer).store(target.payload());
        } else if (plain instanceof Float real) {
            out.asm.pushFloat(real).store(target.real());
        } else if (target.is(TagSet.OBJECTS)) {
            out.asm.constant(plain, Object.class).store(target.reference());
        }
    }

    static void move(Emitter out, int target, CachedRegister source) {
        if (out.registers.offset + target != source.slot()) {
            source.copyTo(out.write(target, source.tags()));
        }
    }

    /** A cell that is open is so in another frame, whose registers are all on the stack. */
    private static void getFree(Emitter out, Load.GetFree get) {
        Assembler asm = out.asm;
        Local cell = asm.local("cell", Cell.class);
        pushCell(out, get.capture()).store(cell);
        asm.load(cell).call(Cell.class, "tag", 0);
        CachedRegister target = SlotEmitter.takeTag(out, get.target());
        if (target.mayBe(TagSet.NUMBERS)) {
            asm.load(cell).call(Cell.class, "payload", 0);
            target.storePayload();
        }
        if (target.mayBe(TagSet.REFERENCES)) {
            asm.load(cell).call(Cell.class, "reference", 0).store(target.reference());
        }
    }

    private static void setFree(Emitter out, Load.SetFree set) {
        CachedRegister source = out.read(set.source());
        Label start = out.beginHeapChange();
        pushCell(out, set.capture());
        source.pushAll().call(Cell.class, "store", 3);
        out.endHeapChange(start);
        out.exitIfSuspended();
    }

    static Assembler pushCell(Emitter out, int capture) {
        return out.asm
                .load(out.closure())
                .get(Closure.class, "cells")
                .push(capture)
                .op(AALOAD);
    }

    private static boolean closeCells(Emitter out, int lowest) {
        if (!out.hasFrame()) {
            return false;
        }
        out.registers.flushFrom(lowest);
        Label start = out.beginHeapChange();
        out.asm.fiber();
        out.pushSlot(lowest).call(Fiber.class, "closeCells", 1);
        out.endHeapChange(start);
        out.exitIfSuspended();
        return true;
    }

    /** Only where the tag tells. */
    private static boolean checkType(Emitter out, Load.CheckType check) {
        int tags = out.expect(check.register(), TagSet.withoutObjects(check.declared()));
        if (tags != TagSet.NONE) {
            out.read(check.register(), tags);
        }
        return tags != TagSet.NONE;
    }
}
