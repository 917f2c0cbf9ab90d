package nuthatch.ide.editing.problems;

import nuthatch.icons.Icon;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Diagnostic.Severity;

/**
 * What the problems of one group have in common: a rule of the analyzer or, for those that come from none, a severity.
 *
 * @param id the name under which the user's choices for it are stored
 * @param isGeneral whether they come from no rule, as an unknown name or a missing module does
 */
record ProblemRule(Severity severity, String id, String title, boolean isGeneral) {
    static ProblemRule of(Diagnostic diagnostic) {
        Severity severity = diagnostic.severity();
        Diagnostic.Code code = diagnostic.code();
        if (diagnostic.isError()) {
            return new ProblemRule(severity, "errors", "Errors", true);
        } else if (code != null) {
            return new ProblemRule(severity, code.id(), code.id() + " (" + code.tag(severity) + ")", false);
        }
        return severity == Severity.WARNING
                ? new ProblemRule(severity, "warnings", "General warnings", true)
                : new ProblemRule(severity, "hints", "General hints", true);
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
