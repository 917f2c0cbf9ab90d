/**
 * Steps forward. A <em>probe</em> is an instruction that the VM has swapped for one that calls the debugger first.
 * {@code Stepper} says where probes are wanted, and at which of them a step ends. {@code LineStarts} finds the instructions at
 * which a line starts. {@code FrameId} names one call of a function, and {@code ReplayFrameId} does so across replays.
 *
 * <p>A step by <em>parts</em> of an expression runs the same code. {@code Parts} tells from an instruction and its
 * {@code SyntaxIndex} which part it evaluates, and {@code PartTracker} notices when a frame has finished one. At a stop,
 * {@code PartInspector} has {@code Lookahead} find what comes next and {@code PartValues} read what has been computed.
 */
@NullMarked
package nuthatch.debugger.stepping;

import org.jspecify.annotations.NullMarked;
