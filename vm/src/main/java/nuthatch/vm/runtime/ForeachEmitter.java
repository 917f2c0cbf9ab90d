package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.L2I;

import java.util.List;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.runtime.Assembler.Local;
import org.objectweb.asm.Label;

/** Compiles the steps of a {@code foreach} over an array, a table or a string. */
final class ForeachEmitter {
    private static final int CURSORS = TagSet.of(Tag.NULL) | TagSet.INTEGER;

    private ForeachEmitter() {}

    static boolean next(Emitter out, Branch.Next step) {
        Class<?> type = expectedType(out, step.container());
        int cursorRegister = step.key() + 2;
        int cursorTags = out.expect(cursorRegister, CURSORS);
        if (type == Object.class || cursorTags == TagSet.NONE) {
            return false;
        }
        Assembler asm = out.asm;
        CachedRegister container = out.read(step.container(), out.expect(step.container(), TagSet.OBJECTS), type);
        Local position = asm.local("position", int.class);
        readCursor(out, out.read(cursorRegister, CURSORS), position);

        RegisterCache atEnd = out.registers.copy();
        Label end = new Label();
        if (type == Array.class) {
            element(out, step, container, position, end);
        } else if (type == String.class) {
            character(out, step, container, position, end);
        } else {
            entry(out, step, container, position, end);
        }
        asm.load(position).push(1).op(IADD).op(I2L);
        asm.store(out.write(cursorRegister, TagSet.INTEGER).payload());
        out.branchTo(step.destination());
        asm.place(end);
        out.registers = atEnd;
        return true;
    }

    /** One of the three, or Object for anything else. */
    private static Class<?> expectedType(Emitter out, int container) {
        for (Class<?> type : List.of(Array.class, Table.class, String.class)) {
            if (out.expect(container, TagSet.OBJECTS) != TagSet.NONE && out.expects(container, type)) {
                return type;
            }
        }
        return Object.class;
    }

    private static void readCursor(Emitter out, CachedRegister cursor, Local position) {
        Label first = new Label();
        out.asm.push(0).store(position);
        if (cursor.mayBe(TagSet.INTEGERS)) {
            if (cursor.hasTag()) {
                cursor.jumpUnless(TagSet.INTEGERS, first);
            }
            cursor.pushPayload().op(L2I).store(position);
            out.asm.load(position).jump(IFLT, out.failure());
        }
        out.asm.place(first);
    }

    private static void element(Emitter out, Branch.Next step, CachedRegister array, Local position, Label end) {
        Assembler asm = out.asm;
        asm.load(position);
        array.pushReference().cast(Array.class).call(Array.class, "size", 0).jump(IF_ICMPGE, end);
        array.pushReference().cast(Array.class).store(SlotEmitter.holder(asm));
        asm.load(position).store(SlotEmitter.index(asm));
        SlotEmitter.load(out, step.key() + 1, array);
        // The key is frozen if the array is.
        CachedRegister key = out.write(step.key(), array.tags() >> (Tag.OBJECT - Tag.INTEGER));
        if (key.hasTag()) {
            array.pushFrozenBit().push(Tag.INTEGER).op(IOR).store(key.tag());
        }
        asm.load(position).op(I2L).store(key.payload());
    }

    private static void character(Emitter out, Branch.Next step, CachedRegister string, Local position, Label end) {
        Assembler asm = out.asm;
        asm.load(position);
        string.pushReference()
                .cast(String.class)
                .call(String.class, "length", 0)
                .jump(IF_ICMPGE, end);
        string.pushReference().cast(String.class).load(position).call(String.class, "charAt", 1);
        asm.op(I2B).op(I2L).store(out.write(step.key() + 1, TagSet.INTEGER).payload());
        asm.load(position).op(I2L).store(out.write(step.key(), TagSet.INTEGER).payload());
    }

    private static void entry(Emitter out, Branch.Next step, CachedRegister table, Local position, Label end) {
        Assembler asm = out.asm;
        Local index = SlotEmitter.index(asm);
        Label start = out.beginHeapChange();
        table.pushReference().cast(Table.class).load(position).call(Dictionary.class, "next", 1);
        out.endHeapChange(start);
        asm.store(position);
        asm.load(position).jump(IFLT, end);
        table.pushReference().cast(Table.class).load(position).call(Dictionary.class, "indexAt", 1);
        asm.store(index);
        table.pushReference().cast(Table.class).store(SlotEmitter.holder(asm));
        SlotEmitter.load(out, step.key() + 1, table);

        CachedRegister key = out.write(step.key(), TagSet.ANY & ~TagSet.ROPES);
        table.pushReference().cast(Table.class).get(Keyed.class, "keys").load(index);
        asm.call(Keys.class, "asAdded", 1);
        key.storeBoxed(table::pushFrozenBit);
    }

    /** It does nothing unless the container is a generator. */
    static boolean resumed(Emitter out, Branch.Resumed step) {
        int tags = out.expect(step.container(), TagSet.OBJECTS);
        if (tags != TagSet.NONE && out.profile().hasRun && out.expects(step.container(), Generator.class)) {
            Label over = new Label();
            out.read(step.container(), tags, Generator.class).pushReference().cast(Generator.class);
            out.asm
                    .call(Generator.class, "state", 0)
                    .get(Generator.State.class, "DEAD")
                    .jump(IF_ACMPEQ, over);
            RegisterCache atEnd = out.registers.copy();
            LoadEmitter.move(out, step.key() + 1, out.read(step.key() + 3));
            out.branchTo(step.destination());
            out.asm.place(over);
            out.registers = atEnd;
            return true;
        }
        Class<?> type = expectedType(out, step.container());
        if (type != Object.class) {
            out.read(step.container(), tags, type);
        }
        return type != Object.class;
    }
}
