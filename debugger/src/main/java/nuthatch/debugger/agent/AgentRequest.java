package nuthatch.debugger.agent;

import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.syntax.ByteStrings;

/** Reads the words of a client's line, in order. It throws a {@link RequestRefused} at one that is missing or unfit. */
final class AgentRequest {
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");

    private final Iterator<String> words;

    AgentRequest(String line) {
        words = List.of(line.split("\t", -1)).iterator();
    }

    boolean hasMore() {
        return words.hasNext();
    }

    /** A byte string. */
    String word() {
        if (!words.hasNext()) {
            throw new RequestRefused("the request is incomplete");
        }
        return ESCAPE.matcher(words.next())
                .replaceAll(
                        found -> Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(found.group(1)))));
    }

    String text() {
        return ByteStrings.toText(word());
    }

    int number() {
        try {
            return Integer.parseInt(word());
        } catch (NumberFormatException other) {
            throw new RequestRefused("the request lacks a number");
        }
    }

    /** A number that is not negative. */
    int count() {
        int count = number();
        if (count < 0) {
            throw new RequestRefused("the request has a negative count");
        }
        return count;
    }

    boolean flag() {
        return number() != 0;
    }

    List<String> list() {
        return Stream.generate(this::word).limit(count()).toList();
    }

    /** The text of an expression. The names before it are for an agent that cannot find them itself. */
    String expression() {
        var unused = list();
        return text();
    }
}
