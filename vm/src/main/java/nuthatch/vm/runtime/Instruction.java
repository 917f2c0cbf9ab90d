package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/**
 * One step of compiled code. There is a small class for each operation instead of one large switch, which HotSpot
 * compiles badly. It has up to three operands, which are mostly registers: slots counted from the base of the frame.
 * Its methods get them as arguments, because that is how a {@link Splice} makes them constants.
 *
 * <p>Every instruction keeps to these rules:
 *
 * <ul>
 *   <li>It calls {@link Fiber#at}, as {@link #decline} does, before anything that can throw, call or read a weak
 *       reference.
 *   <li>It writes its target last, since the target may be an operand too.
 *   <li>Whatever it caches is checked before use and cannot be observed, so rewinding can ignore it.
 *   <li>It reads its successor last, since a debugger may have moved probes meanwhile.
 *   <li>Its {@link #execute} is short and calls nothing large, so that HotSpot inlines it. It leaves all but the common
 *       cases to {@link #general}.
 * </ul>
 */
public abstract class Instruction {
    /** Does the work of the instruction in progress, which has declined it. */
    static final Instruction GENERAL = new Instruction() {
        @Override
        @Nullable
        Instruction execute(Fiber fiber, int a, int b, int c) {
            Instruction declining = fiber.frame().closure().prototype.compiled[fiber.frame().position];
            declining.declines++;
            return declining.general(fiber, declining.a, declining.b, declining.c);
        }
    };

    final int a;
    final int b;

    /** Where it is no operand, an instruction may keep its inline cache here. A splice goes on with an old value. */
    int c;

    /** How often it has declined. */
    int declines;

    int position;
    Instruction next = this;

    Instruction() {
        this(0, 0, 0);
    }

    Instruction(int a) {
        this(a, 0, 0);
    }

    Instruction(int a, int b) {
        this(a, b, 0);
    }

    Instruction(int a, int b, int c) {
        this.a = a;
        this.b = b;
        this.c = c;
    }

    /** Gives the instruction to run next, or null to leave the interpreter's loop. */
    abstract @Nullable Instruction execute(Fiber fiber, int a, int b, int c);

    /** Does what {@link #execute} has declined. */
    @Nullable
    Instruction general(Fiber fiber, int a, int b, int c) {
        throw new AssertionError("it never declines");
    }

    /** For {@link #execute} to return, having changed nothing. */
    final Instruction decline(Fiber fiber) {
        fiber.at(this);
        return GENERAL;
    }

    /** What it does, as a line of pseudocode. Those that the VM makes for itself are in no listing and have none. */
    public final String describe(Notation as) {
        return describe(as, a, b, c);
    }

    String describe(Notation as, int a, int b, int c) {
        return "";
    }

    /** Connects this to its successors; called again whenever a probe or a splice comes or goes. */
    void link(int ownPosition, Instruction[] all) {
        position = ownPosition;
        next = all[Math.min(ownPosition + 1, all.length - 1)];
    }
}
