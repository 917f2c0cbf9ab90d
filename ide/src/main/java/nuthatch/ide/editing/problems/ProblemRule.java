package nuthatch.ide.editing.problems;

import nuthatch.icons.Icon;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Diagnostic.Severity;

/**
 * What the problems of one group have in common: a rule of the analyzer or, for those that come from none, a severity.
 *
 * @param id the name under which the user's choices for it are stored
 */
record ProblemRule(Severity severity, String id, String title) {
    static ProblemRule of(Diagnostic diagnostic) {
        Severity severity = diagnostic.severity();
        Diagnostic.Code code = diagnostic.code();
        if (diagnostic.isError()) {
            return new ProblemRule(severity, "errors", "Errors");
        } else if (code != null) {
            return new ProblemRule(severity, code.id(), code.id() + " (" + code.tag(severity) + ")");
        }
        return severity == Severity.WARNING
                ? new ProblemRule(severity, "warnings", "Other warnings")
                : new ProblemRule(severity, "hints", "Other hints");
    }

    boolean canBeHidden() {
        return severity != Severity.ERROR;
    }

    Icon icon() {
        return iconOf(severity);
    }

    static Icon iconOf(Severity severity) {
        return switch (severity) {
            case ERROR -> Icon.ERROR;
            case WARNING -> Icon.WARNING;
            case HINT -> Icon.HINT;
        };
    }
}
