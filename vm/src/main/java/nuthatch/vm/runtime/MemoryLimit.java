package nuthatch.vm.runtime;

import java.util.function.BooleanSupplier;
import nuthatch.vm.heap.Allowance;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.RetainedMemory;

/**
 * The part of a {@link Budget} that bounds what a VM keeps alive. Allocations only count down an {@link Allowance}.
 * When that has run out, this measures the heap, and ends the call or grants another.
 */
public final class MemoryLimit {
    /** A grant is at least this part of the limit, or a VM that is nearly full would be measured without end. */
    private static final int PARTS = 8;

    /** Stands for what a native may add to a queue or the like, where nothing counts it. */
    private static final int NATIVE_CALL_BYTES = 64;

    private static final int LEAST_BYTES_FOR_CODE = 1 << 20;

    private final Vm vm;
    private final Budget budget;
    private final Allowance allowance;
    private long limit = Budget.UNLIMITED;
    private BooleanSupplier reclaimer = () -> false;
    private int suspensions;

    /** What was in use at the last measurement, with the allowance granted then. */
    private long usedAndGranted;

    /** Whether one call of a native has been running since then. */
    private boolean inSameNative;

    private boolean cleanupDue;

    MemoryLimit(Vm vm, Budget budget) {
        this.vm = vm;
        this.budget = budget;
        allowance = vm.heap().allowance();
    }

    public void set(long bytes) {
        if (!isSet() && bytes != Budget.UNLIMITED) {
            // Code that was compiled without a limit keeps values where a measurement would miss them.
            vm.debugging().functions().forEach(function -> function.executable.discard());
        }
        limit = bytes;
        inSameNative = false;
        allowance.set(isSet() ? 0 : Budget.UNLIMITED);
    }

    /** The host's last chance to let go of values before a call fails. It says whether it has. */
    public void setReclaimer(BooleanSupplier reclaimer) {
        this.reclaimer = reclaimer;
    }

    /** An estimate of the bytes that are alive. It visits all of them. */
    public long used() {
        return RetainedMemory.alive(vm.heap(), MemoryLimit::dropStaleValues);
    }

    private static void dropStaleValues(HeapObject object) {
        if (object instanceof Fiber fiber) {
            fiber.forgetReplacedValues();
            fiber.forgetPoppedValues();
        }
    }

    /**
     * Compiled code does not count toward the limit, or a script could tell whether it is compiled. It may take an eighth
     * as much again, or a megabyte.
     */
    boolean hasRoomForCode() {
        if (!isSet()) {
            return true;
        }
        long taken = vm.debugging().functions().stream()
                .mapToLong(function -> function.executable.compiledBytes())
                .sum();
        return taken < Math.max(LEAST_BYTES_FOR_CODE, limit / PARTS);
    }

    boolean isSet() {
        return limit != Budget.UNLIMITED;
    }

    /** Does the VM's own bookkeeping, which must not be left half done. */
    void withoutRefusing(Runnable work) {
        suspensions++;
        try {
            work.run();
        } finally {
            suspensions--;
        }
    }

    void onAllowanceSpent(long wanted) {
        if (suspensions > 0 || !budget.isEnforced()) {
            return;
        }
        // What a native is still building cannot be reached, so all that it has allocated is taken to be alive.
        long building = inSameNative ? usedAndGranted - allowance.left() : 0;
        long used = Math.max(used(), building);
        if (wanted > limit - used && reclaimer.getAsBoolean()) {
            used = Math.max(used(), building);
        }
        cleanupDue = true;
        vm.ticker().interrupt();
        long part = limit / PARTS;
        if (wanted > limit - used) {
            // The next call may free something. It gets room for that, but calls that only add cannot go on for ever.
            allowance.set(Math.max(0, Math.min(part, limit - used + 2 * part)));
            inSameNative = false;
            throw budget.exceed(
                    BudgetExceeded.Limit.MEMORY, "the script needs more than its limit of " + limit + " bytes");
        }
        allowance.set(Math.max(limit - used, part));
        usedAndGranted = used + allowance.left();
        inSameNative = vm.running.frame().function instanceof NativeClosure;
    }

    /** Counts the result of the native that is returning, which is in the given slot. */
    void afterNative(Fiber fiber, int slot) {
        inSameNative = false;
        allowance.deduct(NATIVE_CALL_BYTES + (fiber.object(slot) instanceof String text ? text.length() : 0));
        // A measurement just now has taken this native for one that is still at work.
        inSameNative = false;
    }

    /** Between two instructions, frees the dead that the collector still holds, which a measurement leaves out. */
    void betweenInstructions() {
        inSameNative = false;
        if (cleanupDue && budget.isEnforced()) {
            cleanupDue = false;
            if (vm.heap().referenceCounter().isStarted()) {
                withoutRefusing(vm.collector()::releaseDead);
            }
        }
    }
}
