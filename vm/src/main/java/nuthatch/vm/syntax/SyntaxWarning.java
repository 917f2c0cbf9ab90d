package nuthatch.vm.syntax;

import java.util.Locale;

/** What the parser warns of: code that is valid, but does not mean what it looks like. The messages are Quirrel's. */
public enum SyntaxWarning {
    PAREN_IS_FUNCTION_CALL(
            190,
            "'(' on a new line parsed as function call.",
            "a `(` that begins a line calls what ends the line before; end that with `,` or `;`, or join the lines"),
    STATEMENT_ON_SAME_LINE(
            192,
            "Next statement on the same line after '%s' statement.",
            "this looks like part of the branch or loop before it, and is not; give it a line, or add braces"),
    SUSPICIOUS_FORMATTING(
            262,
            "Suspicious code formatting.",
            "the indentation suggests another nesting than the real one; correct it, or add braces"),
    EGYPTIAN_BRACES(
            263,
            "Indentation style: 'egyptian braces' required.",
            "put the `{` of a body at the end of the line before"),
    SUSPICIOUS_BRACKET(
            267,
            "'%s' will be parsed as '%s' (forgot ',' ?)",
            "in a list, a bracket after a space still belongs to the item before; add a comma, or drop the space"),
    MIXED_SEPARATORS(
            269,
            "Mixed spaces and commas to separate %s.",
            "put commas between all the elements or none, so that a missing one stands out"),
    NOT_UNARY_OP(
            272,
            "This '%s' is not a unary operator. Please use ' ' after it or ',' before it for better understandability.",
            "`[a -1]` has one element, a difference; write `[a, -1]` or `[a - 1]`");

    private final int number;
    private final String format;
    private final String explanation;

    SyntaxWarning(int number, String format, String explanation) {
        this.number = number;
        this.format = format;
        this.explanation = explanation;
    }

    public Diagnostic.Code code() {
        return new Diagnostic.Code(number, name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    public String explanation() {
        return explanation;
    }

    Diagnostic at(Span span, Object... details) {
        return new Diagnostic(Diagnostic.Severity.WARNING, format.formatted(details), span, explanation, code());
    }
}
