package nuthatch.vm.compiler;

import nuthatch.vm.syntax.Diagnostic;

/** What a check knows of the names that a source gets from scripts which must not be run. */
@FunctionalInterface
public interface OtherScripts {
    /** Whether one of them may give the source a name that is not among its bindings. */
    boolean mayDeclare(String name);

    /** That of the function which the source imports under a name. */
    default Purity purityOf(String name) {
        return Purity.UNKNOWN;
    }

    /** What to report, given the compiler's error, for a name that none of them declares. */
    default Diagnostic explain(String name, Diagnostic error) {
        return error;
    }
}
