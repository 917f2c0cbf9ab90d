package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;

import nuthatch.vm.runtime.Assembler.Local;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Compiles the moves between a register and the slot of a {@link Container} that has been found already. */
final class SlotEmitter {
    private SlotEmitter() {}

    /** The container of the slot. */
    static Local holder(Assembler asm) {
        return asm.local("holder", Container.class);
    }

    /** Its index there. */
    static Local index(Assembler asm) {
        return asm.local("index", int.class);
    }

    static Assembler pushSlot(Assembler asm) {
        return asm.load(holder(asm)).load(index(asm));
    }

    /** The tags that the instruction's result is to be taken for. */
    static int expectedResult(Emitter out) {
        int seen = out.profile().result.tags;
        return seen == TagSet.NONE ? TagSet.ANY : seen;
    }

    /** Pops the tag of the instruction's result, guards it, and gives the target, whose other locals the caller sets. */
    static CachedRegister takeTag(Emitter out, int register) {
        Local tag = out.asm.local("tag", int.class);
        out.asm.store(tag);
        CachedRegister.jumpUnlessIn(out.asm, tag, expectedResult(out), out.failure());
        CachedRegister target = out.write(register, expectedResult(out));
        if (target.hasTag()) {
            out.asm.load(tag).store(target.tag());
        }
        return target;
    }

    /**
     * Loads the slot into a register, as the last guard of its instruction. The index may be {@link Container#ABSENT}
     * only if a null is among the expected results.
     *
     * @param receiver what it is read through, and may get a frozen bit from
     */
    static void load(Emitter out, int register, @Nullable CachedRegister receiver) {
        Assembler asm = out.asm;
        int tags = expectedResult(out);
        Class<?> type = out.profile().result.type;
        boolean unfrozen = receiver == null || receiver.is(TagSet.UNFROZEN);
        if (unfrozen && (tags == TagSet.INTEGER || tags == TagSet.FLOAT)) {
            pushSlot(asm).call(Container.class, "held", 1);
            pushScalar(asm, tags).jump(IF_ACMPNE, out.failure());
            pushSlot(asm).call(Container.class, "number", 1);
            out.write(register, tags).storePayload();
        } else if (unfrozen && tags == TagSet.OBJECT && type != null && type != Object.class && type != WeakRef.class) {
            Local held = asm.local("held", Object.class);
            pushSlot(asm).call(Container.class, "held", 1).store(held);
            asm.load(held).jumpUnless(type, out.failure());
            asm.load(held).store(out.write(register, tags).reference());
        } else {
            loadAny(out, register, receiver);
        }
    }

    private static void loadAny(Emitter out, int register, @Nullable CachedRegister receiver) {
        Assembler asm = pushSlot(out.asm);
        (receiver == null ? asm.push(0) : receiver.pushFrozenBit()).call(Container.class, "tagAt", 2);
        CachedRegister target = takeTag(out, register);
        if (target.mayBe(TagSet.NUMBERS)) {
            pushSlot(asm).call(Container.class, target.is(TagSet.NUMBERS) ? "number" : "payloadAt", 1);
            target.storePayload();
        }
        if (target.mayBe(TagSet.REFERENCES)) {
            pushSlot(asm).call(Container.class, "referenceAt", 1).store(target.reference());
        }
    }

    /** Stores a register in the slot, which ends its instruction. */
    static void store(Emitter out, CachedRegister source) {
        store(out, source, true);
    }

    /** The same in the midst of an instruction, which has found that the container passes its write check. */
    static void storeUnobserved(Emitter out, CachedRegister source) {
        store(out, source, false);
    }

    private static void store(Emitter out, CachedRegister source, boolean mayBeObserved) {
        Assembler asm = out.asm;
        Label done = new Label();
        if (source.tags() == TagSet.INTEGER || source.tags() == TagSet.FLOAT) {
            Label saving = mayBeObserved ? out.exitForSaving() : null;
            if (saving != null) {
                asm.load(holder(asm))
                        .call(Container.class, "passesWriteCheck", 0)
                        .jump(IFEQ, saving);
            }
            Label otherwise = new Label();
            pushScalar(pushSlot(asm), source.tags()).call(Container.class, "canOverwrite", 2);
            asm.jump(IFEQ, otherwise);
            pushSlot(asm);
            source.pushPayload().call(Container.class, "overwrite", 2);
            asm.jump(GOTO, done);
            asm.place(otherwise);
        }
        write(out, source);
        if (mayBeObserved) {
            out.exitIfSuspended();
        }
        asm.place(done);
    }

    /** Only the write, and for a slot that is new, so that there is no number to overwrite. */
    static void write(Emitter out, CachedRegister source) {
        Label start = out.beginHeapChange();
        Assembler asm = pushSlot(out.asm);
        if (source.tags() == TagSet.OBJECT) {
            source.pushReference().call(Container.class, "writeReference", 2);
        } else if (!source.hasTag() && !source.mayBe(TagSet.REFERENCES)) {
            pushScalar(asm, source.tags());
            source.pushPayload().call(Container.class, "writeHeldScalar", 3);
        } else {
            source.pushAll().call(Container.class, "writeTagged", 4);
        }
        out.endHeapChange(start);
    }

    private static Assembler pushScalar(Assembler asm, int tags) {
        return asm.constant(Container.scalar(TagSet.only(tags)), Container.Scalar.class);
    }
}
