package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.ByteStrings;

/** The parser's place in a program. A token that nothing could accept is refused when it is reached. */
final class Tokens {
    private static final int DEEPEST_NESTING = 400;

    private final List<Token> tokens = new ArrayList<>();
    private int position;
    private int nesting;

    Tokens(String code) {
        for (Token token : Lexer.tokens(code)) {
            if (token.kind() != Token.Kind.COMMENT || !token.closed()) {
                tokens.add(token);
            }
        }
    }

    Token token() {
        Token token = tokens.get(position);
        if (!token.closed()) {
            throw new SourceError(
                    token.place(),
                    token.kind() == Token.Kind.COMMENT
                            ? "This comment is never closed."
                            : "This literal is never closed.");
        } else if (token.kind() == Token.Kind.INVALID) {
            throw new SourceError(
                    token.place(), stray(ByteStrings.toText(token.text()).codePointAt(0)));
        } else if (token.kind() == Token.Kind.KEYWORD && !Keywords.SUPPORTED.contains(token.text())) {
            throw SourceError.outside(token.place(), "`" + token.text() + "`");
        } else if (token.text().equals("::") || peek(1).text().equals("::")) {
            throw SourceError.outside(token.place(), "names with `::`, such as those of `std`");
        }
        return token;
    }

    private static String stray(int character) {
        return switch (character) {
            case '\u00A0', '\u2007', '\u202F' -> "This is a no-break space; replace it with a plain space.";
            case '‘', '’', '“', '”' -> "This is a typographic quote; write a plain one.";
            case '\\' -> "The Lab's subset of C++ does not have a backslash that joins lines.";
            default -> "The character U+%04X can stand only in a string or a comment.".formatted(character);
        };
    }

    /** A later token, unchecked. */
    Token peek(int ahead) {
        return tokens.get(Math.min(position + ahead, tokens.size() - 1));
    }

    Place place() {
        return token().place();
    }

    boolean at(Token.Kind kind) {
        return token().kind() == kind;
    }

    boolean at(String text) {
        return token().text().equals(text);
    }

    Token advance() {
        Token token = token();
        position = Math.min(position + 1, tokens.size() - 1);
        return token;
    }

    boolean accept(String text) {
        boolean found = at(text);
        if (found) {
            advance();
        }
        return found;
    }

    Token expect(String text) {
        if (!at(text)) {
            throw expected("`" + text + "`");
        }
        return advance();
    }

    Token name() {
        if (!at(Token.Kind.NAME)) {
            throw expected("a name");
        }
        return advance();
    }

    SourceError expected(String what) {
        Token found = token();
        if (found.kind() == Token.Kind.DIRECTIVE) {
            return SourceError.outside(
                    found.place(),
                    found.text().contains("include") ? "an `#include` after other code" : "`" + found.text() + "`");
        }
        String text = ByteStrings.toText(found.text()).lines().findFirst().orElse("");
        return new SourceError(
                found.place(),
                "Expected " + what + " before " + (found.kind() == Token.Kind.END ? "the end." : "`" + text + "`."));
    }

    /** Goes one level deeper into the tree, and gives the level to {@link #leave} to. */
    int enter() {
        if (nesting == DEEPEST_NESTING) {
            throw new SourceError(place(), "This is nested more than " + DEEPEST_NESTING + " levels deep.");
        }
        return nesting++;
    }

    void leave(int level) {
        nesting = level;
    }
}
