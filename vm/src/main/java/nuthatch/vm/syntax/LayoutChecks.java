package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.ExpressionParser.Place;

/** Finds the {@link SyntaxWarning}s. The parser calls it at each place where one can arise, and it looks at the next token. */
final class LayoutChecks {
    private final Tokens in;
    private final List<Diagnostic> warnings = new ArrayList<>();

    LayoutChecks(Tokens in) {
        this.in = in;
    }

    List<Diagnostic> warnings() {
        return List.copyOf(warnings);
    }

    void beforeBody() {
        if (in.at(LEFT_BRACE) && in.token().startsLine()) {
            warn(SyntaxWarning.EGYPTIAN_BRACES);
        }
    }

    /**
     * After the last body of a branch or a loop.
     *
     * @param ended whether a statement may end here
     */
    void afterBody(Span keyword, Span body, String what, boolean ended) {
        if (!ended) {
            warn(SyntaxWarning.STATEMENT_ON_SAME_LINE, what);
        }
        boolean closes = switch (in.kind()) {
            case END, RIGHT_BRACE, RIGHT_BRACKET, RIGHT_PAREN, COMMA -> true;
            default -> false;
        };
        Span next = in.token().span();
        if (!closes && next.line() != body.endLine() && next.column() > keyword.column()) {
            warn(SyntaxWarning.SUSPICIOUS_FORMATTING);
        }
    }

    /** After an {@code else} that no braces tie to its {@code if}. */
    void afterElse(Span start, Span keyword) {
        if (!in.at(LEFT_BRACE) && start.line() != keyword.line() && start.column() != keyword.column()) {
            add(SyntaxWarning.SUSPICIOUS_FORMATTING.at(keyword));
        }
    }

    /** Before the bracket of a call or an index. */
    void beforeSuffix(Place place) {
        if (in.at(LEFT_PAREN) && in.token().startsLine()) {
            warn(SyntaxWarning.PAREN_IS_FUNCTION_CALL);
        }
        if (isInList(place) && standsApart(in.token())) {
            if (in.at(LEFT_PAREN)) {
                warn(SyntaxWarning.SUSPICIOUS_BRACKET, "(", "function call");
            } else if (in.at(LEFT_BRACKET)) {
                warn(SyntaxWarning.SUSPICIOUS_BRACKET, "[", "access to member");
            }
        }
    }

    void afterOperator(Lexeme operator, Place place) {
        boolean sign = operator.kind() == PLUS || operator.kind() == MINUS;
        if (sign && isInList(place) && standsApart(operator) && !in.token().followsSpace()) {
            warn(SyntaxWarning.NOT_UNARY_OP, operator.kind() == PLUS ? "+" : "-");
        }
    }

    /** Where commas are optional, so that a space may have been meant for one. */
    private static boolean isInList(Place place) {
        return place == Place.ARGUMENT || place == Place.ELEMENT;
    }

    private static boolean standsApart(Lexeme token) {
        return token.followsSpace() || token.startsLine();
    }

    private void warn(SyntaxWarning warning, Object... details) {
        add(warning.at(in.token().span(), details));
    }

    private void add(Diagnostic warning) {
        if (!in.isHalted() && !in.isConfused()) {
            warnings.add(warning);
        }
    }

    /** What stands between the elements of one array. */
    final class Separators {
        private boolean commas;
        private boolean spaces;

        void afterElement() {
            boolean mixed = commas && spaces;
            commas |= in.at(COMMA);
            spaces |= !in.at(COMMA) && !in.at(RIGHT_BRACKET);
            if (commas && spaces && !mixed) {
                warn(SyntaxWarning.MIXED_SEPARATORS, "elements of array");
            }
        }
    }
}
