package nuthatch.debugger.lab.machine;

import nuthatch.debugger.lab.typing.Code;
import nuthatch.debugger.lab.typing.Subject;
import nuthatch.vm.api.HostVm;
import org.jspecify.annotations.Nullable;

/**
 * One call that the Lab makes of a function that was pasted without its caller.
 *
 * @param failing the call of the API that is made to fail, if one is
 */
public record Trial(Subject subject, Code.@Nullable ApiCall failing, HostVm vm) {
    public String name() {
        return subject.routine().name();
    }
}
