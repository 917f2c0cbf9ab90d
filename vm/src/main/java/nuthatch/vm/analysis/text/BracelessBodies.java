package nuthatch.vm.analysis.text;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/** The statements whose body may be one deeper line without braces, as in {@code if (done)} and then {@code return}. */
record BracelessBodies(TextDocument document) {
    private static final Set<TokenKind> HEADS =
            EnumSet.of(TokenKind.IF, TokenKind.FOR, TokenKind.FOREACH, TokenKind.WHILE);

    /** Whether a line's code, up to a position, is such a statement that has no body yet. */
    boolean awaitsBody(Position end) {
        List<Token> code = codeBefore(end);
        if (code.isEmpty()) {
            return false;
        }
        Token last = code.get(code.size() - 1);
        if (last.kind() != TokenKind.RIGHT_PAREN) {
            return last.kind() == TokenKind.ELSE;
        }
        return new Brackets(document)
                .opener(new Position(end.line(), last.start()), ')')
                .map(this::codeBefore)
                .filter(head -> !head.isEmpty())
                .map(head -> {
                    TokenKind keyword = head.get(head.size() - 1).kind();
                    // After a brace, a while is the end of a do.
                    return HEADS.contains(keyword)
                            && (keyword != TokenKind.WHILE || head.get(0).kind() != TokenKind.RIGHT_BRACE);
                })
                .orElse(false);
    }

    /** Whether a line is the body of such a statement on the line above. */
    boolean isBody(int line) {
        return line > 0
                && document.line(line).indentation().length()
                        > document.line(ownerOf(line)).indentation().length()
                && awaitsBody(document.endOf(line - 1));
    }

    /**
     * The line whose indentation the next one takes, after a statement from a line to a position: that line or, if the
     * statement is a finished body, the line of its owner.
     */
    int lineToFollow(Position end, int first) {
        List<Token> code = codeBefore(end);
        TokenKind last =
                code.isEmpty() ? TokenKind.COMMA : code.get(code.size() - 1).kind();
        boolean finished = last != TokenKind.COMMA && last.category() != TokenKind.Category.OPERATOR;
        int line = first;
        while (finished && isBody(line)) {
            line = ownerOf(line);
        }
        return line;
    }

    private int ownerOf(int body) {
        return CodeBefore.lineOutsideBrackets(document, document.endOf(body - 1));
    }

    private List<Token> codeBefore(Position end) {
        return document.isScript()
                ? document.tokens().codeOn(end.line()).stream()
                        .filter(token -> token.end() <= end.column())
                        .toList()
                : List.of();
    }
}
