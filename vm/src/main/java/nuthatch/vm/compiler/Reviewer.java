package nuthatch.vm.compiler;

import java.util.List;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Script;

/** Looks over each script that has compiled. This is how a VM is handed the static analyzer. */
@FunctionalInterface
public interface Reviewer {
    /** Gives all the warnings that the handlers should hear of, given those of the compiler. */
    List<Diagnostic> review(Fiber fiber, Script script, Bindings bindings, List<Diagnostic> warnings);
}
