package nuthatch.vm.miscompilation;

import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Span;

/** The ways in which Quirrel's own compiler fails on valid code. Each is a warning with a number of its own. */
public enum Miscompilation {
    LOST_COMPARISON(
            901,
            "drops the value of this comparison, and tests it in place of '%s'",
            "a comparison is lost if a test of a local variable comes next; write `!!(a < b)`, or give it a statement"
                    + " of its own"),
    LATE_READ(
            902,
            "reads '%s' for this operand only after what follows %s changed it",
            "the operand stays in its variable until it is used; copy it first, with a `let` or as `(null ?? a)`"),
    SKIPPED_STEP(
            903,
            "skips a part of this step, or of the loop's condition, whenever %s",
            "jumps in the step of a `for` can land too far; move the step to the end of the body, or into a function"),
    DETACHED_COUNTER(
            904,
            "detaches '%s' from its closures at this 'continue': they keep the value that it has here",
            "the closures stop sharing the loop's variable; declare it before the loop"),
    CONTINUE_IN_SWITCH(
            905,
            "does not close '%s' at this 'continue': its closures will see whatever takes its place, or null",
            "a `continue` in a `switch` closes only the variables of the `switch`; `break`, and continue after it"),
    UNCLOSED_BY_CATCH(
            906,
            "does not close '%s' if the 'try' fails: its closures will see whatever takes its place, or null",
            "a `catch` does not close the variables of its `try`; declare them before it, or in a function that it"
                    + " calls"),
    DROPPED_ASSIGNMENT(
            907,
            "uses the constant just assigned to '%s' here, and drops the assignment",
            "the parameter keeps its old value; read it as `(null ?? a)` here, or use a local variable"),
    WRONG_RECEIVER(
            908,
            "passes the method itself as 'this' in the call with this key",
            "this happens to `a?[b]()` if both are local variables; write the key as `(null ?? b)`"),
    BLOCK_RESULT(909, "%s", "this block expression does not give its value; call a function in its place"),
    NESTED_TOO_DEEPLY(
            910,
            "refuses to compile this: 'AST too big. Consider simplifying it'",
            "all that surrounds this counts, brackets and functions most; give inner parts names of their own, and"
                    + " split long chains of operators or `else if`"),
    OVERWRITTEN_SLOT(
            911,
            "overwrites %s in this call, with the future or generator that the function discards",
            "a discarded future or generator lands in the caller's last slot; keep it in a `let`, or call through `(null ?? f)`");

    private final int number;
    private final String conduct;
    private final String explanation;

    /** The conduct is a format for what the message says after "Quirrel 4.38". */
    Miscompilation(int number, String conduct, String explanation) {
        this.number = number;
        this.conduct = conduct;
        this.explanation = explanation;
    }

    /** The kind that a diagnostic reports, if any. */
    public static Optional<Miscompilation> of(Diagnostic diagnostic) {
        return Stream.of(values())
                .filter(kind -> kind.code().equals(diagnostic.code()))
                .findFirst();
    }

    public Diagnostic.Code code() {
        return new Diagnostic.Code(number, this == NESTED_TOO_DEEPLY ? "nested-too-deeply" : "miscompiled");
    }

    public String explanation() {
        return explanation;
    }

    Diagnostic at(Span span, LanguageVersion version, Object... details) {
        String message = "Quirrel " + version.number() + " " + conduct.formatted(details) + ".";
        return new Diagnostic(Diagnostic.Severity.WARNING, message, span, explanation, code());
    }
}
