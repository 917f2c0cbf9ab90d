package nuthatch.vm.compiler;

import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;

/** Hears of errors and warnings in the sources that a VM compiles. */
@FunctionalInterface
public interface CompilerErrorHandler {
    void report(Fiber fiber, Source source, Diagnostic diagnostic);

    /** The message with its severity in front, as Quirrel passes it to handlers and leaves it as the last error. */
    static String describe(Diagnostic diagnostic) {
        Diagnostic.Code code = diagnostic.code();
        String kind = code == null ? "" : code.tag(diagnostic.severity()) + " (" + code.id() + ") ";
        return diagnostic.severity() + ": " + kind + diagnostic.message();
    }
}
