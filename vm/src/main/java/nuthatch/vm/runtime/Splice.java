package nuthatch.vm.runtime;

import java.lang.invoke.MethodHandles;
import java.util.List;
import nuthatch.vm.runtime.Splicer.Part;
import org.jspecify.annotations.Nullable;

/**
 * Runs the instructions of a hot {@link BlockCounter} as one. This class is never used itself: {@link Splicer} loads a
 * copy of it for each block, in which the parts and their operands are constants. HotSpot then inlines them into one
 * piece of machine code, with no dispatch between them.
 *
 * <p>A part runs only if the one before has named it as its successor, so a splice does just what the interpreter's
 * loop would. A jump out, a call or a probe simply ends it early.
 */
final class Splice extends Op {
    /** More would exceed the amount of code that HotSpot inlines into one method. */
    static final int MAX_PARTS = 20;

    private static final List<Part> PARTS = Splicer.partsOf(MethodHandles.lookup());

    // Only a static final field is a constant, and a loop or a helper would be profiled and compiled once for all
    // parts.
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
    private static final Part PART_16 = PARTS.get(16);
    private static final Part PART_17 = PARTS.get(17);
    private static final Part PART_18 = PARTS.get(18);
    private static final Part PART_19 = PARTS.get(19);

    @Override
    @Nullable
    Op execute(Fiber fiber, int a, int b, int c) {
        Op to = PART_0.op().execute(fiber, PART_0.a(), PART_0.b(), PART_0.c());
        if (to == PART_1.op()) {
            to = PART_1.op().execute(fiber, PART_1.a(), PART_1.b(), PART_1.c());
        } else if (!PART_1.skippable()) {
            return to;
        }
        if (to == PART_2.op()) {
            to = PART_2.op().execute(fiber, PART_2.a(), PART_2.b(), PART_2.c());
        } else if (!PART_2.skippable()) {
            return to;
        }
        if (to == PART_3.op()) {
            to = PART_3.op().execute(fiber, PART_3.a(), PART_3.b(), PART_3.c());
        } else if (!PART_3.skippable()) {
            return to;
        }
        if (to == PART_4.op()) {
            to = PART_4.op().execute(fiber, PART_4.a(), PART_4.b(), PART_4.c());
        } else if (!PART_4.skippable()) {
            return to;
        }
        if (to == PART_5.op()) {
            to = PART_5.op().execute(fiber, PART_5.a(), PART_5.b(), PART_5.c());
        } else if (!PART_5.skippable()) {
            return to;
        }
        if (to == PART_6.op()) {
            to = PART_6.op().execute(fiber, PART_6.a(), PART_6.b(), PART_6.c());
        } else if (!PART_6.skippable()) {
            return to;
        }
        if (to == PART_7.op()) {
            to = PART_7.op().execute(fiber, PART_7.a(), PART_7.b(), PART_7.c());
        } else if (!PART_7.skippable()) {
            return to;
        }
        if (to == PART_8.op()) {
            to = PART_8.op().execute(fiber, PART_8.a(), PART_8.b(), PART_8.c());
        } else if (!PART_8.skippable()) {
            return to;
        }
        if (to == PART_9.op()) {
            to = PART_9.op().execute(fiber, PART_9.a(), PART_9.b(), PART_9.c());
        } else if (!PART_9.skippable()) {
            return to;
        }
        if (to == PART_10.op()) {
            to = PART_10.op().execute(fiber, PART_10.a(), PART_10.b(), PART_10.c());
        } else if (!PART_10.skippable()) {
            return to;
        }
        if (to == PART_11.op()) {
            to = PART_11.op().execute(fiber, PART_11.a(), PART_11.b(), PART_11.c());
        } else if (!PART_11.skippable()) {
            return to;
        }
        if (to == PART_12.op()) {
            to = PART_12.op().execute(fiber, PART_12.a(), PART_12.b(), PART_12.c());
        } else if (!PART_12.skippable()) {
            return to;
        }
        if (to == PART_13.op()) {
            to = PART_13.op().execute(fiber, PART_13.a(), PART_13.b(), PART_13.c());
        } else if (!PART_13.skippable()) {
            return to;
        }
        if (to == PART_14.op()) {
            to = PART_14.op().execute(fiber, PART_14.a(), PART_14.b(), PART_14.c());
        } else if (!PART_14.skippable()) {
            return to;
        }
        if (to == PART_15.op()) {
            to = PART_15.op().execute(fiber, PART_15.a(), PART_15.b(), PART_15.c());
        } else if (!PART_15.skippable()) {
            return to;
        }
        if (to == PART_16.op()) {
            to = PART_16.op().execute(fiber, PART_16.a(), PART_16.b(), PART_16.c());
        } else if (!PART_16.skippable()) {
            return to;
        }
        if (to == PART_17.op()) {
            to = PART_17.op().execute(fiber, PART_17.a(), PART_17.b(), PART_17.c());
        } else if (!PART_17.skippable()) {
            return to;
        }
        if (to == PART_18.op()) {
            to = PART_18.op().execute(fiber, PART_18.a(), PART_18.b(), PART_18.c());
        } else if (!PART_18.skippable()) {
            return to;
        }
        if (to == PART_19.op()) {
            to = PART_19.op().execute(fiber, PART_19.a(), PART_19.b(), PART_19.c());
        } else if (!PART_19.skippable()) {
            return to;
        }
        return to;
    }

    @Override
    void link(int ownPosition, Op[] all) {
        super.link(ownPosition, all);
        PART_0.op().link(ownPosition, all);
    }
}
