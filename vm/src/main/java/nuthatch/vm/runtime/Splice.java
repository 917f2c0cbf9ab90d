package nuthatch.vm.runtime;

import java.lang.invoke.MethodHandles;
import java.util.List;
import nuthatch.vm.runtime.Splicer.Part;
import org.jspecify.annotations.Nullable;

/**
 * Runs the instructions of a hot {@link Block} as one. This class is never used itself: {@link Splicer} loads a copy of
 * it for each block, in which the parts and their operands are constants. HotSpot then inlines them into one piece of
 * machine code, with no dispatch between them.
 *
 * <p>A part runs only if the one before has named it as its successor, so a splice does just what the interpreter's
 * loop would. A jump out, a call or a probe simply ends it early.
 */
final class Splice extends Instruction {
    /** More would exceed the amount of code that HotSpot inlines into one method. */
    static final int MAX_PARTS = 16;

    private static final List<Part> PARTS = Splicer.partsOf(MethodHandles.lookup());

    // Only a static final field is a constant, and only a branch of its own has a profile of its own. Hence no loop.
    private static final Part PART_0 = PARTS.get(0);
    private static final Part PART_1 = PARTS.get(1);
    private static final Part PART_2 = PARTS.get(2);
    private static final Part PART_3 = PARTS.get(3);
    private static final Part PART_4 = PARTS.get(4);
    private static final Part PART_5 = PARTS.get(5);
    private static final Part PART_6 = PARTS.get(6);
    private static final Part PART_7 = PARTS.get(7);
    private static final Part PART_8 = PARTS.get(8);
    private static final Part PART_9 = PARTS.get(9);
    private static final Part PART_10 = PARTS.get(10);
    private static final Part PART_11 = PARTS.get(11);
    private static final Part PART_12 = PARTS.get(12);
    private static final Part PART_13 = PARTS.get(13);
    private static final Part PART_14 = PARTS.get(14);
    private static final Part PART_15 = PARTS.get(15);

    @Override
    @Nullable
    Instruction execute(Fiber fiber, int a, int b, int c) {
        Instruction to = PART_0.run(fiber);
        if (to == PART_1.instruction()) {
            to = PART_1.run(fiber);
        } else if (!PART_1.skippable()) {
            return to;
        }
        if (to == PART_2.instruction()) {
            to = PART_2.run(fiber);
        } else if (!PART_2.skippable()) {
            return to;
        }
        if (to == PART_3.instruction()) {
            to = PART_3.run(fiber);
        } else if (!PART_3.skippable()) {
            return to;
        }
        if (to == PART_4.instruction()) {
            to = PART_4.run(fiber);
        } else if (!PART_4.skippable()) {
            return to;
        }
        if (to == PART_5.instruction()) {
            to = PART_5.run(fiber);
        } else if (!PART_5.skippable()) {
            return to;
        }
        if (to == PART_6.instruction()) {
            to = PART_6.run(fiber);
        } else if (!PART_6.skippable()) {
            return to;
        }
        if (to == PART_7.instruction()) {
            to = PART_7.run(fiber);
        } else if (!PART_7.skippable()) {
            return to;
        }
        if (to == PART_8.instruction()) {
            to = PART_8.run(fiber);
        } else if (!PART_8.skippable()) {
            return to;
        }
        if (to == PART_9.instruction()) {
            to = PART_9.run(fiber);
        } else if (!PART_9.skippable()) {
            return to;
        }
        if (to == PART_10.instruction()) {
            to = PART_10.run(fiber);
        } else if (!PART_10.skippable()) {
            return to;
        }
        if (to == PART_11.instruction()) {
            to = PART_11.run(fiber);
        } else if (!PART_11.skippable()) {
            return to;
        }
        if (to == PART_12.instruction()) {
            to = PART_12.run(fiber);
        } else if (!PART_12.skippable()) {
            return to;
        }
        if (to == PART_13.instruction()) {
            to = PART_13.run(fiber);
        } else if (!PART_13.skippable()) {
            return to;
        }
        if (to == PART_14.instruction()) {
            to = PART_14.run(fiber);
        } else if (!PART_14.skippable()) {
            return to;
        }
        if (to == PART_15.instruction()) {
            to = PART_15.run(fiber);
        } else if (!PART_15.skippable()) {
            return to;
        }
        return to;
    }

    @Override
    void link(int ownPosition, Instruction[] all) {
        super.link(ownPosition, all);
        PART_0.instruction().link(ownPosition, all);
    }
}
