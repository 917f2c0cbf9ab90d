package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.L2F;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LCONST_0;

import nuthatch.vm.runtime.Assembler.Local;
import org.objectweb.asm.Label;

/**
 * A register whose value is in the JVM's locals, with the means to emit reads and writes of those. Which are in use
 * follows from the tags that it may have: the tag only if there are several, a float if that is all it can be, else a
 * payload if it may be a number, and a reference if it may have one.
 *
 * @param offset how far above the compiled method's own base that of the register's frame is
 * @param tags a {@link TagSet}
 */
record CachedRegister(Assembler asm, int offset, int register, int tags) {
    /** Locals for a value that is in no register. Each such value has a negative number of its own. */
    static CachedRegister scratch(Assembler asm, int number, int tags) {
        return new CachedRegister(asm, 0, number, tags);
    }

    CachedRegister with(int otherTags) {
        return new CachedRegister(asm, offset, register, otherTags);
    }

    /** Its stack slot, counted from the compiled method's own base. */
    int slot() {
        return offset + register;
    }

    boolean is(int others) {
        return TagSet.isWithin(tags, others);
    }

    boolean mayBe(int others) {
        return TagSet.meets(tags, others);
    }

    /** Pushes the number of a stack slot that is counted so. */
    static Assembler pushSlot(Assembler asm, int slot) {
        asm.load(asm.local("base", int.class));
        return slot == 0 ? asm : asm.push(slot).op(IADD);
    }

    /** Jumps unless the tag in a local is in a {@link TagSet}. */
    static void jumpUnlessIn(Assembler asm, Local tag, int tags, Label destination) {
        if (TagSet.isSingle(tags)) {
            asm.load(tag).push(TagSet.only(tags)).jump(IF_ICMPNE, destination);
        } else {
            asm.push(tags).load(tag).op(IUSHR).push(1).op(IAND).jump(IFEQ, destination);
        }
    }

    /** Only if it may be one of those, and may be something else. */
    void jumpUnless(int others, Label destination) {
        jumpUnlessIn(asm, tag(), tags & others, destination);
    }

    Assembler pushTag() {
        return TagSet.isSingle(tags) ? asm.push(TagSet.only(tags)) : asm.load(tag());
    }

    Assembler pushFrozenBit() {
        if (is(TagSet.UNFROZEN) || is(TagSet.FROZEN)) {
            return asm.push(is(TagSet.FROZEN) ? Tag.FROZEN : 0);
        }
        return pushTag().push(Tag.FROZEN).op(IAND);
    }

    /** As a stack slot would hold it; for an integer, that is its value. */
    Assembler pushPayload() {
        if (is(TagSet.FLOATS)) {
            return asm.load(real()).call(Float.class, "floatToRawIntBits", 1).op(I2L);
        }
        return mayBe(TagSet.NUMBERS) ? asm.load(payload()) : asm.op(LCONST_0);
    }

    /** Only for a number, which it converts if need be. */
    Assembler pushFloat() {
        if (is(TagSet.FLOATS)) {
            return asm.load(real());
        } else if (is(TagSet.INTEGERS)) {
            return asm.load(payload()).op(L2F);
        }
        return pushTag().load(payload()).call(Tag.class, "number", 2);
    }

    /** It is stale unless the tag says otherwise. */
    Assembler pushReference() {
        return mayBe(TagSet.REFERENCES) ? asm.load(reference()) : asm.op(ACONST_NULL);
    }

    /** Pushes the tag, the payload and the reference. */
    Assembler pushAll() {
        pushTag();
        pushPayload();
        return pushReference();
    }

    boolean hasTag() {
        return !TagSet.isSingle(tags);
    }

    /** Pops a payload into whichever local holds it. */
    void storePayload() {
        if (is(TagSet.FLOATS)) {
            asm.op(L2I).call(Float.class, "intBitsToFloat", 1).store(real());
        } else {
            asm.store(payload());
        }
    }

    /** Pops a value as Java code has it, which may be anything but a rope, and adds a frozen bit to its tag. */
    void storeBoxed(Runnable pushFrozenBit) {
        asm.store(reference());
        pushReference().call(Tag.class, "of", 1);
        pushFrozenBit.run();
        asm.op(IOR).store(tag());
        pushReference().call(Values.class, "plain", 1).store(reference());
        pushReference().call(Tag.class, "payloadOf", 1).store(payload());
    }

    /** Makes the locals of another hold this value, which must be of its tags. It may be the same register. */
    void copyTo(CachedRegister target) {
        boolean moves = target.slot() != slot();
        if (target.hasTag() && (moves || !hasTag())) {
            pushTag().store(target.tag());
        }
        if (is(TagSet.FLOATS) && target.is(TagSet.FLOATS)) {
            if (moves) {
                pushFloat().store(target.real());
            }
        } else if (mayBe(TagSet.NUMBERS)
                && target.mayBe(TagSet.NUMBERS)
                && (moves || is(TagSet.FLOATS) || target.is(TagSet.FLOATS))) {
            pushPayload();
            target.storePayload();
        }
        if (moves && mayBe(TagSet.REFERENCES) && target.mayBe(TagSet.REFERENCES)) {
            pushReference().store(target.reference());
        }
    }

    /** Reads the tag from the stack, even if there is only one to expect. */
    void loadTag() {
        pushElement("tags", BALOAD).store(tag());
    }

    /** Reads the rest. */
    void loadValue() {
        if (mayBe(TagSet.NUMBERS)) {
            pushElement("payloads", LALOAD);
            storePayload();
        }
        if (mayBe(TagSet.REFERENCES)) {
            pushElement("references", AALOAD).store(reference());
        }
    }

    private Assembler pushElement(String array, int load) {
        return pushSlot(asm.fiber().get(ValueStack.class, array), slot()).op(load);
    }

    /** Writes the value to the stack slot of a register of its frame. */
    void writeTo(int target) {
        pushSlot(asm.fiber(), offset + target);
        if (tags == TagSet.INTEGER) {
            pushPayload().call(ValueStack.class, "setInteger", 2);
        } else if (tags == TagSet.FLOAT) {
            pushFloat().call(ValueStack.class, "setFloat", 2);
        } else if (is(TagSet.OBJECTS)) {
            pushReference();
            pushFrozenBit().call(ValueStack.class, "setObject", 3);
        } else if (mayBe(TagSet.REFERENCES)) {
            pushAll().call(ValueStack.class, "set", 4);
        } else {
            pushTag();
            pushPayload().call(ValueStack.class, "setScalar", 3);
        }
    }

    Local tag() {
        return asm.local("tag" + slot(), int.class);
    }

    Local payload() {
        return asm.local("payload" + slot(), long.class);
    }

    Local real() {
        return asm.local("real" + slot(), float.class);
    }

    Local reference() {
        return asm.local("reference" + slot(), Object.class);
    }
}
