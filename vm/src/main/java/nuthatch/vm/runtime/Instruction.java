package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/**
 * One step of compiled code. There is a small class for each operation instead of one large switch, which HotSpot
 * compiles badly. Operands are registers: slots counted from the base of the frame.
 *
 * <p>Every instruction keeps to these rules:
 *
 * <ul>
 *   <li>It calls {@link Fiber#at} before anything that can throw, call or read a weak reference.
 *   <li>It writes its target last, since the target may be an operand too.
 *   <li>Whatever it caches is checked before use and cannot be observed, so rewinding can ignore it.
 * </ul>
 */
public abstract class Instruction {
    int position;
    Instruction next = this;

    Instruction() {}

    /** Gives the instruction to run next, or null to leave the interpreter's loop. */
    abstract @Nullable Instruction execute(Fiber fiber);

    /** What it does, as a line of pseudocode. Those that the VM makes for itself are in no listing and have none. */
    public String describe(Notation as) {
        return "";
    }

    /** Connects this to its successors; called again whenever a probe comes or goes. */
    void link(int ownPosition, Instruction[] all) {
        position = ownPosition;
        next = all[Math.min(ownPosition + 1, all.length - 1)];
    }
}
