package nuthatch.debugger.lab.picture;

import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.tracking.Wording;

/**
 * A value as a view shows it.
 *
 * @param type such as "integer" or "native"; for a value of the host's, its C type
 * @param identity equal wherever one object shows; 0 for a value that is no object
 * @param frozen whether the object cannot be changed through this reference
 */
public record ShownValue(String type, String text, long identity, boolean frozen) {
    static ShownValue of(ValueSnapshot value) {
        return value instanceof ValueSnapshot.ObjectRef object
                ? new ShownValue(Wording.kind(value), Wording.of(value), object.identity(), object.frozen())
                : new ShownValue(Wording.kind(value), Wording.of(value), 0, false);
    }
}
