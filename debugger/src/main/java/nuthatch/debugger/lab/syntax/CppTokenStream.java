package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.vm.syntax.ByteStrings;

/** The parser's place in a program. A token that nothing could accept is refused when it is reached. */
final class CppTokenStream {
    static final int DEEPEST_NESTING = 400;
    private static final Pattern NEEDLESS_QUALIFIER = Pattern.compile("(?:::)?std::(?=\\w+$)|::");

    private final List<CppToken> tokens = new ArrayList<>();
    private int position;
    private int nesting;

    /** The functions are those that C++ has from C, which may be written with {@code std::}. */
    CppTokenStream(List<CppToken> written, Predicate<String> isFunctionOfC) {
        written.forEach(token -> tokens.add(unqualified(token, isFunctionOfC)));
    }

    /** Drops the qualifier of {@code ::f}, and that of {@code std::f} for the names that C++ has from C. */
    private static CppToken unqualified(CppToken token, Predicate<String> isFunctionOfC) {
        Matcher qualifier = NEEDLESS_QUALIFIER.matcher(token.text());
        if (token.kind() != CppToken.Kind.NAME || !qualifier.lookingAt()) {
            return token;
        }
        String name = token.text().substring(qualifier.end());
        return qualifier.group().equals("::") || name.endsWith("_t") || isFunctionOfC.test(name)
                ? new CppToken(token.kind(), name, token.start() + qualifier.end(), token.place(), true)
                : token;
    }

    CppToken token() {
        CppToken token = tokens.get(position);
        if (!token.closed()) {
            throw new SourceError(
                    token.place(),
                    token.kind() == CppToken.Kind.COMMENT
                            ? "This comment is never closed."
                            : "This literal is never closed.");
        } else if (token.kind() == CppToken.Kind.INVALID) {
            throw new SourceError(
                    token.place(), stray(ByteStrings.toText(token.text()).codePointAt(0)));
        } else if (token.kind() == CppToken.Kind.KEYWORD && !CppKeywords.SUPPORTED.contains(token.text())) {
            throw outside(token, "Take it out.");
        } else if ((token.text().startsWith("std::") || token.text().startsWith("Sqrat::"))
                && !token.text().equals(DataType.Opaque.STRING.toString())) {
            throw outside(token, "Of `std` it has only `string`: use plain variables, or fixed values, in its place.");
        }
        return token;
    }

    private static SourceError outside(CppToken token, String usualAdvice) {
        return SourceError.outside(
                token.place(),
                "`" + token.text() + "`",
                UnsupportedWords.insteadOf(token.text()).orElse(usualAdvice));
    }

    private static String stray(int character) {
        return switch (character) {
            case '\u00A0', '\u2007', '\u202F' -> "This is a no-break space; replace it with a plain space.";
            case '‘', '’', '“', '”' -> "This is a typographic quote; write a plain one.";
            case '\\' -> "A backslash joins two lines only if nothing follows it, not even a space.";
            default -> "The character U+%04X can stand only in a string or a comment.".formatted(character);
        };
    }

    /** A later token, unchecked. */
    CppToken peek(int ahead) {
        return tokens.get(Math.min(position + ahead, tokens.size() - 1));
    }

    HostPosition place() {
        return token().place();
    }

    boolean at(CppToken.Kind kind) {
        return token().kind() == kind;
    }

    boolean at(String text) {
        return token().text().equals(text);
    }

    CppToken advance() {
        CppToken token = token();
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

    CppToken expect(String text) {
        if (!at(text)) {
            throw expected("`" + text + "`");
        }
        return advance();
    }

    CppToken name() {
        if (!at(CppToken.Kind.NAME)) {
            throw expected("a name");
        }
        return advance();
    }

    SourceError expected(String what) {
        CppToken found = token();
        String text = ByteStrings.toText(found.text()).lines().findFirst().orElse("");
        return new SourceError(
                found.place(),
                "Expected " + what + " before " + (found.kind() == CppToken.Kind.END ? "the end." : "`" + text + "`."));
    }

    /** Goes one level deeper into the tree, and gives the level to {@link #leave} to. */
    int enter() {
        if (nesting == DEEPEST_NESTING) {
            throw tooDeep(place());
        }
        return nesting++;
    }

    void leave(int level) {
        nesting = level;
    }

    static SourceError tooDeep(HostPosition place) {
        return new SourceError(place, "This is nested more than " + DEEPEST_NESTING + " levels deep.");
    }

    /** The number of the next token, for {@link #seek}. */
    int mark() {
        return position;
    }

    void seek(int mark) {
        position = Math.min(mark, tokens.size() - 1);
    }
}
