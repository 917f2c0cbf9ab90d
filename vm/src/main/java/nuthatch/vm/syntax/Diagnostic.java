package nuthatch.vm.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A problem in a source.
 *
 * @param message Quirrel's own wording, as a byte string, without a severity in front
 * @param help our advice on what to do about it
 * @param code that of a warning
 */
public record Diagnostic(
        Severity severity,
        String message,
        Span span,
        @Nullable String help,
        @Nullable Code code) {
    public enum Severity {
        HINT,
        WARNING,
        ERROR
    }

    /** The number and the name by which Quirrel knows a kind of warning. */
    public record Code(int number, String id) {
        /** The number as messages and suppression comments write it: {@code w228}, or {@code h270} for a hint. */
        public String tag(Severity severity) {
            return (severity == Severity.HINT ? "h" : "w") + number;
        }
    }

    public static Diagnostic error(Span span, String message) {
        return new Diagnostic(Severity.ERROR, message, span, null, null);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public Diagnostic withHelp(@Nullable String advice) {
        return new Diagnostic(severity, message, span, advice, code);
    }

    /**
     * What Quirrel passes to an error handler as extra information: the line with the span underlined, between its
     * neighbours. It begins with a line end and ends with two; it is empty if the source has no such lines.
     */
    public String excerpt(Source source) {
        return Excerpt.of(source.code(), span);
    }
}
