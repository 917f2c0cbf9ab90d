package nuthatch.debugger.breakpoints;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/**
 * The text of a log point, with expressions in braces. A backslash makes the brace after it an ordinary character.
 *
 * @param texts one more than there are expressions
 */
public record LogMessage(List<String> texts, List<String> expressions) {
    public static LogMessage parse(String message) {
        List<String> texts = new ArrayList<>();
        List<String> expressions = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < message.length(); at++) {
            int end = message.charAt(at) == '{' ? closingBrace(message, at) : -1;
            if (end > at + 1) {
                texts.add(text.toString());
                text.setLength(0);
                expressions.add(message.substring(at + 1, end));
                at = end;
            } else {
                boolean escapes = message.startsWith("\\{", at) || message.startsWith("\\}", at);
                text.append(message.charAt(escapes ? ++at : at));
            }
        }
        texts.add(text.toString());
        return new LogMessage(texts, expressions);
    }

    /**
     * The index of the brace that closes an expression, or -1. It uses the lexer, to skip braces in strings and
     * comments.
     */
    private static int closingBrace(String message, int opening) {
        int depth = 0;
        for (Token token : Highlighter.lex(message.substring(opening), Highlighter.State.START)
                .tokens()) {
            if (token.kind() == TokenKind.LEFT_BRACE) {
                depth++;
            } else if (token.kind() == TokenKind.RIGHT_BRACE && --depth == 0) {
                return opening + token.start();
            }
        }
        return -1;
    }

    public String format(UnaryOperator<String> valueOf) {
        return with(expressions.stream().map(valueOf).toList());
    }

    /** The line with a value in the place of each expression. */
    public String with(List<String> values) {
        StringBuilder line = new StringBuilder(texts.get(0));
        for (int index = 0; index < expressions.size(); index++) {
            line.append(values.get(index)).append(texts.get(index + 1));
        }
        return line.toString();
    }
}
