package nuthatch.debugger.lab.interpreter;

import java.util.List;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.vm.api.HostFunction;
import nuthatch.vm.api.HostVm;
import org.jspecify.annotations.Nullable;

/**
 * A call that the VM makes of a function of the program.
 *
 * @param kind the interface of the Java API that it is called through
 * @param arguments as that has them, after the VM
 */
public record VmCallback(Routine routine, Class<?> kind, HostVm vm, List<@Nullable Object> arguments) {
    public boolean isNative() {
        return kind == HostFunction.class;
    }
}
