package nuthatch.vm.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Splice}: a hidden copy of that class, which the JVM unloads when its function is gone. */
final class Splicer {
    /**
     * What a splice knows of one instruction. HotSpot takes the fields of a constant for constants only in a record.
     *
     * @param oftenDeclines whether its general work belongs in the splice, where a call slows all the other parts
     * @param skippable whether an earlier part may jump to a later one
     */
    record Part(Instruction instruction, int a, int b, int c, boolean oftenDeclines, boolean skippable) {
        @Nullable
        Instruction run(Fiber fiber) {
            Instruction to = instruction.execute(fiber, a, b, c);
            return oftenDeclines && to == Instruction.GENERAL ? instruction.general(fiber, a, b, c) : to;
        }
    }

    private static final int OFTEN = Block.HOT / 100;

    /** Fills up a short block. No instruction leads to it. */
    private static final Part NO_PART = new Part(new Loads.Unknown(), 0, 0, 0, false, false);

    private static final byte[] TEMPLATE = readTemplate();

    private Splicer() {}

    static Instruction splice(List<Instruction> block) {
        try {
            return (Instruction) MethodHandles.lookup()
                    .defineHiddenClassWithClassData(TEMPLATE, parts(block), true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("cannot copy the class Splice", impossible);
        }
    }

    private static Part[] parts(List<Instruction> block) {
        List<Part> parts = new ArrayList<>();
        int last = block.get(block.size() - 1).position;
        int furthestJump = -1;
        for (Instruction part : block) {
            parts.add(new Part(part, part.a, part.b, part.c, part.declines > OFTEN, part.position < furthestJump));
            if (part instanceof Branches.Branch branch && branch.destination() <= last) {
                furthestJump = Math.max(furthestJump, branch.destination());
            }
        }
        while (parts.size() < Splice.MAX_PARTS) {
            parts.add(NO_PART);
        }
        return parts.toArray(new Part[0]);
    }

    /** For a copy to learn what it is made of. */
    static List<Part> partsOf(MethodHandles.Lookup copy) {
        try {
            return List.of(MethodHandles.classData(copy, ConstantDescs.DEFAULT_NAME, Part[].class));
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("cannot read the parts of a splice", impossible);
        }
    }

    private static byte[] readTemplate() {
        try (InputStream bytes = Objects.requireNonNull(Splicer.class.getResourceAsStream("Splice.class"))) {
            return bytes.readAllBytes();
        } catch (IOException failure) {
            throw new LinkageError("cannot read the class Splice", failure);
        }
    }
}
