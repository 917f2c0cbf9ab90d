package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/**
 * The executable form of an instruction: an object that does the work and returns the op to run next, which is known as
 * threaded code. {@link ThreadedCode} makes one for each instruction, and the VM adds some of its own, such as probes.
 *
 * <p>There is a small class for each operation instead of one large switch, which HotSpot compiles badly. An op has up
 * to three operands, which are mostly registers. Its methods get them as arguments, because that is how
 * {@link CompiledCode} makes them constants.
 *
 * <p>An op <em>declines</em> when its quick path, {@link #execute}, does not cover its operands. Its {@link #general}
 * method then does the work.
 *
 * <p>Every op keeps to these rules:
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
abstract class Op {
    /** Does the work of the op in progress, which has declined it. */
    static final Op GENERAL = new Op() {
        @Override
        @Nullable
        Op execute(Fiber fiber, int a, int b, int c) {
            Op declining = fiber.frame().closure().prototype.executable.bare[fiber.frame().position];
            return declining.general(fiber, declining.a, declining.b, declining.c);
        }
    };

    /** Goes on after a call that has returned. A caller that is compiled knows where that is, and never passes this on. */
    static final Op RETURNED = new Op() {
        @Override
        Op execute(Fiber fiber, int a, int b, int c) {
            return fiber.frame().op().next;
        }
    };

    final int a;
    final int b;

    /** Where it is no operand, an op may keep its inline cache here. */
    int c;

    int position;
    Op next = this;

    Op() {
        this(0, 0, 0);
    }

    Op(int a) {
        this(a, 0, 0);
    }

    Op(int a, int b) {
        this(a, b, 0);
    }

    Op(int a, int b, int c) {
        this.a = a;
        this.b = b;
        this.c = c;
    }

    /** Gives the op to run next, or null to leave the interpreter's loop. */
    abstract @Nullable Op execute(Fiber fiber, int a, int b, int c);

    /** Does what {@link #execute} has declined. */
    @Nullable
    Op general(Fiber fiber, int a, int b, int c) {
        throw new AssertionError("it never declines");
    }

    /** For {@link #execute} to return, having changed nothing. */
    final Op decline(Fiber fiber) {
        fiber.at(this);
        return GENERAL;
    }

    /** Connects this to its successors; called again whenever a probe or compiled code comes or goes. */
    void link(int ownPosition, Op[] all) {
        position = ownPosition;
        next = all[Math.min(ownPosition + 1, all.length - 1)];
    }
}
