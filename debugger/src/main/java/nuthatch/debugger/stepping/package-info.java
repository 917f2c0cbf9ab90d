/**
 * Steps forward. A <em>probe</em> is an instruction that the VM has swapped for one that calls the debugger first.
 * {@code Stepper} says where probes are wanted, and at which of them a step ends. {@code LineStarts} finds the instructions at
 * which a line starts. {@code FrameId} names one call of a function, and {@code ReplayFrameId} does so across replays.
 */
@NullMarked
package nuthatch.debugger.stepping;

import org.jspecify.annotations.NullMarked;
