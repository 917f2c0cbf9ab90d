package nuthatch.vm.compiler;

import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.syntax.VersionDifference;

/**
 * The body of a native that is not declared pure here, but is in the other version of Quirrel.
 *
 * @param allowing what a version needs for a constant to call it
 */
public record VersionedPurity(VersionDifference allowing, NativeFunction body) implements NativeFunction {
    @Override
    public int call(NativeCall call) {
        return body.call(call);
    }
}
