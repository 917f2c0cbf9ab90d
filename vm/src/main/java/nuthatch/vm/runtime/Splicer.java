package nuthatch.vm.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Makes a {@link Splice}: a hidden copy of that class, which the JVM unloads when its function is gone. */
final class Splicer {
    /**
     * What a splice knows of one instruction. HotSpot takes the fields of a constant for constants only in a record.
     *
     * @param skippable whether a later part may run although this one does not
     */
    record Part(Op op, int a, int b, int c, boolean skippable) {}

    private static final int OFTEN = BlockCounter.HOT / 100;

    /** Fills up a short block. No instruction leads to it. */
    private static final Part NO_PART = new Part(new LoadOps.Unknown(), 0, 0, 0, false);

    /** Follows an instruction that often declines. After any other it would only slow the rest, as any call does. */
    private static final Part GENERAL = new Part(Op.GENERAL, 0, 0, 0, true);

    private static final byte[] TEMPLATE = readTemplate();

    private Splicer() {}

    static Op splice(List<Op> block) {
        try {
            return (Op) MethodHandles.lookup()
                    .defineHiddenClassWithClassData(TEMPLATE, parts(block), true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("cannot copy the class Splice", impossible);
        }
    }

    private static Part[] parts(List<Op> block) {
        List<Part> parts = new ArrayList<>();
        int last = block.get(block.size() - 1).position;
        int furthestJump = -1;
        for (Op part : block) {
            parts.add(new Part(part, part.a, part.b, part.c, part.position < furthestJump));
            if (part.declines > OFTEN && parts.size() + last - part.position < Splice.MAX_PARTS) {
                parts.add(GENERAL);
            }
            if (part instanceof BranchOps.BranchOp branch && branch.destination() <= last) {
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
