package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.event.HostPosition;

/** Cuts any text into tokens, comments too. It never fails: what is wrong with a token is for the parser to say. */
public final class CppLexer {
    private static final Pattern RAW_OPENER = Pattern.compile("R\"([^\\s()\\\\]{0,16})\\(");
    /** A qualified name is one word. */
    private static final Pattern WORD = Pattern.compile("(?:::)?[A-Za-z_]\\w*+(?:::[A-Za-z_]\\w*+)*+");

    /** It changes nothing that the Lab can show, and so counts as a comment. */
    private static final Pattern ATTRIBUTE = Pattern.compile("\\[\\[\\w++]]");

    private static final Pattern NUMBER = Pattern.compile("\\.?\\d(?:[eE][+-]|'\\w|[\\w.])*+");
    private static final Pattern DIRECTIVE =
            Pattern.compile("#[ \\t]*+(?:include[ \\t]*+(?:<[^>\\n]*+>|\"[^\"\\n]*+\")|\\w*+)");
    private static final Pattern OPERATOR = Pattern.compile(
            "##?|\\.\\.\\.|<<=|>>=|->|::|\\+\\+|--|<<|>>|&&|\\|\\||[-+*/%&|^<>=!]=?|[~?:;,.(){}\\[\\]]");

    /** A backslash at the end of the line carries the comment on, as in C++. */
    private static final Pattern LINE_COMMENT = Pattern.compile("//(?:\\\\[ \\t]*+\\n|[^\\n])*+");

    private static final Pattern OTHER = Pattern.compile("[^\\x00-\\x7f]++|.", Pattern.DOTALL);

    private final String code;
    private final Matcher matcher;
    private int position;
    private int line = 1;
    private int column = 1;

    /** Whether only white space and comments have come on this line, so that a directive can begin. */
    private boolean isLineEmpty = true;

    private CppLexer(String code) {
        this.code = code;
        matcher = WORD.matcher(code);
    }

    /** The last token is {@link CppToken.Kind#END}. Lines end with a line feed. */
    public static List<CppToken> tokens(String code) {
        CppLexer lexer = new CppLexer(code);
        List<CppToken> tokens = new ArrayList<>();
        while (lexer.skipSpace()) {
            tokens.add(lexer.next());
        }
        tokens.add(lexer.take(CppToken.Kind.END, code.length(), true));
        return tokens;
    }

    /** How a token that can go on over several lines begins; empty for any other. */
    public static String opener(CppToken token) {
        Matcher raw = RAW_OPENER.matcher(token.text());
        return raw.lookingAt() ? raw.group() : token.text().startsWith("/*") ? "/*" : "";
    }

    /** A backslash at the end of a line joins it to the next. */
    private boolean skipSpace() {
        while (position < code.length()) {
            char next = code.charAt(position);
            if (code.startsWith("\\\n", position)) {
                advance();
            } else if (next == '\n') {
                isLineEmpty = true;
            } else if (" \t\r\f\u000B".indexOf(next) < 0 && !(next == '\\' && position == code.length() - 1)) {
                return true;
            }
            advance();
        }
        return false;
    }

    private CppToken next() {
        char first = code.charAt(position);
        if (code.startsWith("/*", position)) {
            return until(CppToken.Kind.COMMENT, position + 2, "*/");
        } else if (finds(LINE_COMMENT) || finds(ATTRIBUTE)) {
            return found(CppToken.Kind.COMMENT);
        } else if (finds(RAW_OPENER)) {
            return until(CppToken.Kind.STRING, matcher.end(), ")" + matcher.group(1) + "\"");
        } else if (finds(WORD)) {
            return found(CppKeywords.isReserved(matcher.group()) ? CppToken.Kind.KEYWORD : CppToken.Kind.NAME);
        } else if (finds(NUMBER)) {
            return found(CppToken.Kind.NUMBER);
        } else if (first == '"' || first == '\'') {
            return quoted(first);
        } else if (isLineEmpty && finds(DIRECTIVE)) {
            return found(CppToken.Kind.DIRECTIVE);
        } else if (finds(OPERATOR)) {
            return found(CppToken.Kind.OPERATOR);
        }
        finds(OTHER);
        return found(CppToken.Kind.INVALID);
    }

    private boolean finds(Pattern pattern) {
        return matcher.usePattern(pattern).region(position, code.length()).lookingAt();
    }

    private CppToken found(CppToken.Kind kind) {
        return take(kind, matcher.end(), true);
    }

    private CppToken until(CppToken.Kind kind, int from, String closer) {
        int close = code.indexOf(closer, from);
        return take(kind, close < 0 ? code.length() : close + closer.length(), close >= 0);
    }

    private CppToken quoted(char quote) {
        int end = position + 1;
        while (end < code.length() && code.charAt(end) != quote && code.charAt(end) != '\n') {
            end += code.charAt(end) == '\\' ? 2 : 1;
        }
        boolean closed = end < code.length() && code.charAt(end) == quote;
        CppToken.Kind kind = quote == '"' ? CppToken.Kind.STRING : CppToken.Kind.CHARACTER;
        return take(kind, closed ? end + 1 : Math.min(end, code.length()), closed);
    }

    private CppToken take(CppToken.Kind kind, int end, boolean closed) {
        CppToken token =
                new CppToken(kind, code.substring(position, end), position, new HostPosition(line, column), closed);
        isLineEmpty &= kind == CppToken.Kind.COMMENT;
        while (position < end) {
            advance();
        }
        return token;
    }

    /** Columns count characters, so the continuation bytes of UTF-8 take none. */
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
