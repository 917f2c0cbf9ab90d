package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import org.jspecify.annotations.Nullable;

/** Guesses what the author of a syntax error meant. Each method gives null if it has no guess. */
final class Advice {
    private static final int LONGEST_UTF8_CHARACTER = 4;

    private Advice() {}

    static String squirrel3(String instead) {
        return "this is Squirrel 3 syntax; Quirrel " + instead;
    }

    /** For characters that are hard to see, or that no rule could accept. */
    static @Nullable String strayCharacter(String code, Lexeme previous, Lexeme token) {
        int start = token.span().start();
        if (token.kind() == INVALID && code.charAt(start) > 0x7f) {
            String bytes = code.substring(start, Math.min(code.length(), start + LONGEST_UTF8_CHARACTER));
            return switch (ByteStrings.toText(bytes).charAt(0)) {
                case '\uFEFF' -> "this is a byte order mark, which may only begin a file; delete it";
                case '\u00A0', '\u2007', '\u202F' -> "this is a no-break space; replace it with a plain space";
                case '‘', '’', '“', '”' -> "this is a typographic quote; write a plain one";
                default -> "only strings and comments may hold characters outside ASCII";
            };
        }
        if (token.kind() == LESS && code.startsWith("</", start)) {
            return squirrel3("has no `</ ... />` attributes");
        }
        if (token.kind() == DIRECTIVE && !Words.startsWord(token.text().charAt(0))) {
            return token.text().startsWith("!")
                    ? "Quirrel does not skip a `#!` line; delete it"
                    : squirrel3("begins a comment with `//`");
        }
        int gap = previous.span().end();
        boolean afterReturn = gap < start && code.substring(gap, start).indexOf('\r') >= 0;
        return afterReturn && !token.startsLine() && token.kind() != END
                ? "a carriage return alone does not end a line; save the file with LF or CRLF line ends"
                : null;
    }

    /** The parser sees these two keywords only in a version where they cannot be names. */
    static @Nullable String nameInNewerVersion(Lexeme token, LanguageVersion version) {
        return switch (token.kind()) {
            case BASE -> version.hint(VersionDifference.BASE_AS_NAME);
            case CONSTRUCTOR -> version.hint(VersionDifference.CONSTRUCTOR_AS_NAME);
            default -> null;
        };
    }

    static @Nullable String notAName(Lexeme token, LanguageVersion version) {
        Category category = token.kind().category();
        boolean word = category == Category.KEYWORD || category == Category.CONSTANT;
        String hint = nameInNewerVersion(token, version);
        return word && hint == null ? "`" + token.text() + "` is a keyword, so it cannot be a name" : hint;
    }

    /** For a statement that began with one token and does not end before another. */
    static @Nullable String unendedStatement(Lexeme first, Lexeme unexpected) {
        if (first.isWord("switch") || first.isWord("case")) {
            return "`switch` is off by default; write `if` and `else if`, or put `#allow-switch-statement` above";
        }
        if (first.mayBeginImport() && unexpected.kind() == STRING) {
            return "imports must come before all other statements";
        }
        if (first.isWord("var") && unexpected.kind() == IDENTIFIER) {
            return "declare a variable with `local`, or with `let` if it never changes";
        }
        return unexpected.kind() == COMMA && first.kind() == IDENTIFIER
                ? squirrel3("separates statements with `;`, and has commas only in the head of a `for`")
                : null;
    }
}
