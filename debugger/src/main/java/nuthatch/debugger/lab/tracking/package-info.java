/**
 * Follows every slot of the stack from the call that pushed it to the one that pops it, and puts that into words.
 *
 * <p>{@link nuthatch.debugger.lab.tracking.SlotTracker} keeps a {@code TrackedSlot} for each slot. For each call of the API it
 * makes a {@code TrackedCall}, whose {@code StackOperand}s are the slots that the call reads, pops and pushes. {@code
 * Narrator} writes a sentence from that, and names the values as {@code Wording} does.
 */
@NullMarked
package nuthatch.debugger.lab.tracking;

import org.jspecify.annotations.NullMarked;
