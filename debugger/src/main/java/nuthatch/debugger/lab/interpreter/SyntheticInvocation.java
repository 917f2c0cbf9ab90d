package nuthatch.debugger.lab.interpreter;

import nuthatch.debugger.lab.typing.TypedExpression;
import nuthatch.debugger.lab.typing.UncalledFunction;
import nuthatch.vm.api.HostVm;
import org.jspecify.annotations.Nullable;

/**
 * One call that the Lab makes of a function that was pasted without its caller.
 *
 * @param failing the call of the API that is made to fail, if one is
 */
public record SyntheticInvocation(UncalledFunction target, TypedExpression.@Nullable ApiCall failing, HostVm vm) {
    public String name() {
        return target.routine().name();
    }
}
