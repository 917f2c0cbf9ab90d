package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.event.Place;

/** Cuts any text into tokens, comments too. It never fails: what is wrong with a token is for the parser to say. */
public final class Lexer {
    private static final Pattern RAW_OPENER = Pattern.compile("R\"([^\\s()\\\\]{0,16})\\(");
    /** A qualified name is one word. */
    private static final Pattern WORD = Pattern.compile("(?:::)?[A-Za-z_]\\w*+(?:::[A-Za-z_]\\w*+)*+");

    /** It changes nothing that the Lab can show, and so counts as a comment. */
    private static final Pattern ATTRIBUTE = Pattern.compile("\\[\\[\\w++]]");

    private static final Pattern NUMBER = Pattern.compile("\\.?\\d(?:[eE][+-]|'\\w|[\\w.])*+");
    private static final Pattern DIRECTIVE =
            Pattern.compile("#[ \\t]*+(?:include[ \\t]*+(?:<[^>\\n]*+>|\"[^\"\\n]*+\")|\\w*+)");
    private static final Pattern OPERATOR =
            Pattern.compile("\\.\\.\\.|<<=|>>=|->|::|\\+\\+|--|<<|>>|&&|\\|\\||[-+*/%&|^<>=!]=?|[~?:;,.(){}\\[\\]]");

    /** A backslash at the end of the line carries the comment on, as in C++. */
    private static final Pattern LINE_COMMENT = Pattern.compile("//(?:\\\\[ \\t]*+\\n|[^\\n])*+");

    private static final Pattern OTHER = Pattern.compile("[^\\x00-\\x7f]++|.", Pattern.DOTALL);

    private final String code;
    private final Matcher matcher;
    private int position;
    private int line = 1;
    private int column = 1;

    private Lexer(String code) {
        this.code = code;
        matcher = WORD.matcher(code);
    }

    /** The last token is {@link Token.Kind#END}. Lines end with a line feed. */
    public static List<Token> tokens(String code) {
        Lexer lexer = new Lexer(code);
        List<Token> tokens = new ArrayList<>();
        while (lexer.skipSpace()) {
            tokens.add(lexer.next());
        }
        tokens.add(lexer.take(Token.Kind.END, code.length(), true));
        return tokens;
    }

    /** How a token that can go on over several lines begins; empty for any other. */
    public static String opener(Token token) {
        Matcher raw = RAW_OPENER.matcher(token.text());
        return raw.lookingAt() ? raw.group() : token.text().startsWith("/*") ? "/*" : "";
    }

    private boolean skipSpace() {
        while (position < code.length() && " \t\n\r\f\u000B".indexOf(code.charAt(position)) >= 0) {
            advance();
        }
        return position < code.length();
    }

    private Token next() {
        char first = code.charAt(position);
        if (code.startsWith("/*", position)) {
            return until(Token.Kind.COMMENT, position + 2, "*/");
        } else if (finds(LINE_COMMENT) || finds(ATTRIBUTE)) {
            return found(Token.Kind.COMMENT);
        } else if (finds(RAW_OPENER)) {
            return until(Token.Kind.STRING, matcher.end(), ")" + matcher.group(1) + "\"");
        } else if (finds(WORD)) {
            return found(Keywords.isReserved(matcher.group()) ? Token.Kind.KEYWORD : Token.Kind.NAME);
        } else if (finds(NUMBER)) {
            return found(Token.Kind.NUMBER);
        } else if (first == '"' || first == '\'') {
            return quoted(first);
        } else if (finds(OPERATOR)) {
            return found(Token.Kind.OPERATOR);
        } else if (finds(DIRECTIVE)) {
            return found(Token.Kind.DIRECTIVE);
        }
        finds(OTHER);
        return found(Token.Kind.INVALID);
    }

    private boolean finds(Pattern pattern) {
        return matcher.usePattern(pattern).region(position, code.length()).lookingAt();
    }

    private Token found(Token.Kind kind) {
        return take(kind, matcher.end(), true);
    }

    private Token until(Token.Kind kind, int from, String closer) {
        int close = code.indexOf(closer, from);
        return take(kind, close < 0 ? code.length() : close + closer.length(), close >= 0);
    }

    private Token quoted(char quote) {
        int end = position + 1;
        while (end < code.length() && code.charAt(end) != quote && code.charAt(end) != '\n') {
            end += code.charAt(end) == '\\' ? 2 : 1;
        }
        boolean closed = end < code.length() && code.charAt(end) == quote;
        Token.Kind kind = quote == '"' ? Token.Kind.STRING : Token.Kind.CHARACTER;
        return take(kind, closed ? end + 1 : Math.min(end, code.length()), closed);
    }

    private Token take(Token.Kind kind, int end, boolean closed) {
        Token token = new Token(kind, code.substring(position, end), position, new Place(line, column), closed);
        while (position < end) {
            advance();
        }
        return token;
    }

    /** A program comes as bytes, of which those that go on with a UTF-8 character take no column. */
    private void advance() {
        char passed = code.charAt(position++);
        if (passed == '\n') {
            line++;
            column = 1;
        } else if ((passed & 0xC0) != 0x80) {
            column++;
        }
    }
}
