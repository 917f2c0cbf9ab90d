package nuthatch.debugger.lab.tracking;

import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.event.ValueSnapshot;

/**
 * A slot that a call of the API reads, pops or pushes, with the value that it held.
 *
 * @param name its name in the stack effect
 * @param index its positive index in its frame
 */
public record StackOperand(StackEffect.Item item, String name, int index, TrackedSlot slot, ValueSnapshot value) {
    boolean hasWrongType() {
        return !item.accepts(value.type());
    }
}
