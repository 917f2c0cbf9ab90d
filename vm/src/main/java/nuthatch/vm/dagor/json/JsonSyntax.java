package nuthatch.vm.dagor.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.vm.runtime.Ticker;

/**
 * Checks a text that Jackson has refused, by the engine's rules. Scripts see the error message, so it has the engine's
 * words, and the engine's place: the last byte of the first token that does not fit.
 */
final class JsonSyntax {
    private static final Pattern SPACE = Pattern.compile("[ \t\r\n]++|//[^\r\n]*+|/(?=\\*).*?\\*/", Pattern.DOTALL);
    private static final Pattern TOKEN = Pattern.compile("[{}\\[\\]:,]|[-+.\\d][-+.\\deE]*+|[-+.\\p{Alnum}]*+");

    /** To the engine a lone minus is zero. */
    private static final Pattern SCALAR =
            Pattern.compile("true|false|null|-|-?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private final String text;
    private final Ticker ticker;
    private final Matcher matcher;
    private final StringBuilder respelled = new StringBuilder();
    private int end;
    private String token = "";
    private boolean exhausted;

    private JsonSyntax(String text, Ticker ticker) {
        this.text = text;
        this.ticker = ticker;
        matcher = SPACE.matcher(text);
        end = JsonReader.start(text);
    }

    /**
     * Throws the error that the engine would give. If the engine accepts the text, as it does {@code 1//one}, this
     * returns it in a form that Jackson accepts too.
     */
    static String respell(String text, Ticker ticker) throws MalformedJson {
        JsonSyntax syntax = new JsonSyntax(text, ticker);
        syntax.checkDocument();
        return syntax.respelled.toString();
    }

    private void checkDocument() throws MalformedJson {
        advance();
        checkValue(1);
        advance();
        require(exhausted, "Garbage after end of JSON");
    }

    private void checkValue(int depth) throws MalformedJson {
        requireMore();
        require(!token.isEmpty(), "Empty token");
        if (token.equals("[") || token.equals("{")) {
            require(depth <= JsonReader.MAX_DEPTH, "Too many nested objects");
            checkMembers(token.equals("{"), depth);
        } else if (token.startsWith("\"")) {
            checkEscapes();
        } else {
            require(SCALAR.matcher(token).matches(), "Invalid number");
        }
    }

    private void checkMembers(boolean keyed, int depth) throws MalformedJson {
        String closer = keyed ? "}" : "]";
        advance();
        requireMore();
        while (!token.equals(closer)) {
            if (keyed) {
                require(token.startsWith("\""), "Expected '\"'");
                checkEscapes();
                advance();
                skip(":");
            }
            checkValue(depth + 1);
            advance();
            if (!token.equals(closer)) {
                skip(",");
            }
        }
    }

    private void checkEscapes() throws MalformedJson {
        JsonDialect.DAGOR.string(text, end - token.length());
    }

    private void skip(String separator) throws MalformedJson {
        requireMore();
        require(token.equals(separator), "Expected '" + separator + "'");
        advance();
    }

    private void requireMore() throws MalformedJson {
        require(!exhausted, "Unexpected end of JSON");
    }

    private void require(boolean condition, String complaint) throws MalformedJson {
        if (!condition) {
            throw new MalformedJson(complaint, end);
        }
    }

    /** The token is empty at the end, and before a byte that starts none. */
    private void advance() throws MalformedJson {
        do {
            ticker.heartbeat();
        } while (accept(SPACE));
        int start = end;
        exhausted = start == text.length();
        if (text.startsWith("/*", start)) {
            throw new MalformedJson("Unterminated comment", text.length());
        } else if (text.startsWith("\"", start)) {
            end = JsonDialect.endOfString(text, start);
        } else {
            accept(TOKEN);
        }
        token = text.substring(start, end);
        respelled.append(token.equals("-") ? "0" : token);
    }

    private boolean accept(Pattern pattern) {
        boolean found = matcher.usePattern(pattern).region(end, text.length()).lookingAt();
        if (found) {
            end = matcher.end();
        }
        return found;
    }
}
