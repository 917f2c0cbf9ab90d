package nuthatch.vm.syntax;

import java.util.Locale;

/** What the parser warns of: code that is valid, but does not mean what it looks like. The texts are Quirrel's. */
enum SyntaxWarning {
    PAREN_IS_FUNCTION_CALL(190, "'(' on a new line parsed as function call."),
    STATEMENT_ON_SAME_LINE(192, "Next statement on the same line after '%s' statement."),
    SUSPICIOUS_FORMATTING(262, "Suspicious code formatting."),
    EGYPTIAN_BRACES(263, "Indentation style: 'egyptian braces' required."),
    SUSPICIOUS_BRACKET(267, "'%s' will be parsed as '%s' (forgot ',' ?)"),
    MIXED_SEPARATORS(269, "Mixed spaces and commas to separate %s."),
    NOT_UNARY_OP(
            272,
            "This '%s' is not a unary operator. Please use ' ' after it or ',' before it for better understandability.");

    private final int number;
    private final String format;

    SyntaxWarning(int number, String format) {
        this.number = number;
        this.format = format;
    }

    Diagnostic at(Span span, Object... details) {
        Diagnostic.Code code =
                new Diagnostic.Code(number, name().toLowerCase(Locale.ROOT).replace('_', '-'));
        return new Diagnostic(Diagnostic.Severity.WARNING, format.formatted(details), span, null, code);
    }
}
