package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.L2I;

import nuthatch.vm.bytecode.IfMissing;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.runtime.ProfilingOp.Holder;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Compiles the search for a slot that {@link AccessOps} and {@link NamedOps} interpret, where it is simply there. */
final class AccessEmitter {
    /** The number of no register, under which a receiver is held in locals while its own is written. */
    private static final int RECEIVER = -2;

    private AccessEmitter() {}

    static boolean emit(Emitter out, SlotAccess instruction) {
        if (out.profile().hasMissed) {
            return false;
        } else if (instruction instanceof SlotAccess.GetField get) {
            CachedRegister receiver = out.read(get.receiver());
            findName(out, receiver, get.ifMissing() == IfMissing.NULL);
            SlotEmitter.load(out, get.target(), receiver);
        } else if (instruction instanceof SlotAccess.GetMethod get) {
            getMethod(out, get);
        } else if (instruction instanceof SlotAccess.SetField set) {
            CachedRegister source = out.read(set.source());
            findName(out, out.read(set.receiver()), false);
            SlotEmitter.store(out, source);
        } else if (instruction instanceof SlotAccess.GetIndex get) {
            CachedRegister receiver = findKey(out, get.receiver(), TagSet.OBJECTS, get.key());
            if (receiver != null) {
                SlotEmitter.load(out, get.target(), receiver);
            }
            return receiver != null;
        } else if (instruction instanceof SlotAccess.SetIndex set) {
            CachedRegister receiver = findKey(out, set.receiver(), TagSet.OBJECT, set.key());
            if (receiver != null) {
                SlotEmitter.store(out, out.read(set.source()));
            }
            return receiver != null;
        } else if (instruction instanceof SlotAccess.RequireMutable check) {
            int tags = out.expect(check.receiver(), TagSet.UNFROZEN);
            if (tags != TagSet.NONE) {
                out.read(check.receiver(), tags);
            }
            return tags != TagSet.NONE;
        } else {
            return false;
        }
        return true;
    }

    private static void getMethod(Emitter out, SlotAccess.GetMethod get) {
        CachedRegister receiver = out.read(get.receiver());
        findName(out, receiver, get.ifMissing() == IfMissing.NULL);
        CachedRegister self = CachedRegister.scratch(out.asm, RECEIVER, receiver.tags());
        receiver.copyTo(self);
        SlotEmitter.load(out, get.target(), receiver);
        LoadEmitter.move(out, get.target() + 1, self);
    }

    /** Looks where the profile has last seen the name, and else asks the op. */
    private static void findName(Emitter out, CachedRegister receiver, boolean mayBeAbsent) {
        Assembler asm = out.asm;
        NamedOps.Named op = (NamedOps.Named) out.op();
        Label elsewhere = new Label();
        Label found = new Label();
        if (lookAtLastPlace(out, receiver, op, elsewhere)) {
            asm.push(out.profile().index).store(SlotEmitter.index(asm));
            asm.jump(GOTO, found);
            asm.place(elsewhere);
        }
        asm.constant(op, NamedOps.Named.class).fiber();
        receiver.pushTag();
        receiver.pushReference().call(NamedOps.Named.class, "locate", 3).store(SlotEmitter.holder(asm));
        asm.load(SlotEmitter.holder(asm)).jump(IFNULL, out.failure());
        asm.constant(op, NamedOps.Named.class).get(NamedOps.Named.class, "foundAt");
        asm.store(SlotEmitter.index(asm));
        if (!mayBeAbsent || !TagSet.meets(SlotEmitter.expectedResult(out), TagSet.NULLS)) {
            asm.load(SlotEmitter.index(asm)).jump(IFLT, out.failure());
        }
        asm.place(found);
    }

    /** Sets the holder, and jumps unless the name is in it at the profile's index. False if it has emitted nothing. */
    private static boolean lookAtLastPlace(Emitter out, CachedRegister receiver, NamedOps.Named op, Label elsewhere) {
        Assembler asm = out.asm;
        Holder holder = out.profile().holder;
        Class<?> type = out.profile().operand(receiver.register()).type;
        String test = "holds";
        if (holder == Holder.METHODS_OF_TYPE) {
            Type builtin = builtinType(receiver, type);
            if (builtin == null) {
                return false;
            } else if (type != null && receiver.is(TagSet.OBJECTS)) {
                receiver.pushReference().jumpUnless(type, elsewhere);
            }
            asm.constant(out.vm.typeClass(builtin), Container.class);
        } else {
            boolean writes = op instanceof NamedOps.SetField;
            int objects = writes ? TagSet.OBJECT : TagSet.OBJECTS;
            if (holder == null || !receiver.mayBe(objects)) {
                return false;
            } else if (!receiver.is(objects)) {
                receiver.jumpUnless(objects, elsewhere);
            }
            Class<?> wanted = holder == Holder.CLASS_OF_INSTANCE || type == Instance.class
                    ? Instance.class
                    : type == Table.class || writes ? Table.class : Keyed.class;
            receiver.pushReference().jumpUnless(wanted, elsewhere);
            receiver.pushReference().cast(wanted);
            if (holder == Holder.CLASS_OF_INSTANCE) {
                asm.call(Instance.class, "scriptClass", 0);
                test = "holdsShared";
            } else if (writes && wanted == Instance.class) {
                test = "holdsWritable";
            }
        }
        asm.store(SlotEmitter.holder(asm));
        Class<?> tested = holder == Holder.CLASS_OF_INSTANCE ? ScriptClass.class : Keyed.class;
        asm.load(SlotEmitter.holder(asm)).cast(tested).push(out.profile().index);
        asm.constant(op.name, String.class).call(tested, test, 2).jump(IFEQ, elsewhere);
        return true;
    }

    /** The type of a receiver that has no slots with names of its own; null for any other, or if it varies. */
    private static @Nullable Type builtinType(CachedRegister receiver, @Nullable Class<?> type) {
        if (receiver.is(TagSet.OBJECTS)) {
            return type == Array.class ? Type.ARRAY : type == String.class ? Type.STRING : null;
        }
        return receiver.is(TagSet.INTEGERS) ? Type.INTEGER : receiver.is(TagSet.FLOATS) ? Type.FLOAT : null;
    }

    /** Finds the slot of an array or a table, and gives the receiver; null if it has emitted nothing. */
    private static @Nullable CachedRegister findKey(Emitter out, int register, int wanted, int keyRegister) {
        Assembler asm = out.asm;
        int tags = out.expect(register, wanted);
        boolean isArray = out.expects(register, Array.class);
        int keyTags = isArray ? out.expect(keyRegister, TagSet.INTEGERS) : expectKey(out, keyRegister);
        if (tags == TagSet.NONE
                || keyTags == TagSet.NONE
                || register == keyRegister
                || !(isArray || out.expects(register, Table.class))) {
            return null;
        }
        CachedRegister key = out.read(keyRegister, keyTags);
        CachedRegister receiver = out.read(register, tags, isArray ? Array.class : Table.class);
        if (isArray) {
            receiver.pushReference().cast(Array.class);
            key.pushPayload().call(Array.class, "hasIndex", 1).jump(IFEQ, out.failure());
            key.pushPayload().op(L2I).store(SlotEmitter.index(asm));
        } else {
            pushIndexOf(receiver, key).store(SlotEmitter.index(asm));
            asm.load(SlotEmitter.index(asm)).jump(IFLT, out.failure());
        }
        receiver.pushReference().cast(Container.class).store(SlotEmitter.holder(asm));
        return receiver;
    }

    /** The tags that a table's key is to be taken for, if they are all of integers or all of objects. */
    static int expectKey(Emitter out, int register) {
        int objects = out.expect(register, TagSet.OBJECTS);
        return objects != TagSet.NONE ? objects : out.expect(register, TagSet.INTEGERS);
    }

    /** Pushes the index of such a key in a table, or -1. */
    static Assembler pushIndexOf(CachedRegister table, CachedRegister key) {
        table.pushReference().cast(Table.class).get(Keyed.class, "keys");
        return key.is(TagSet.INTEGERS)
                ? key.pushPayload().call(Keys.class, "findInteger", 1)
                : key.pushReference().call(Keys.class, "find", 1);
    }
}
