package nuthatch.debugger.session;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the text of a value, from any target, so that its integers are in hexadecimal. */
public final class Hexadecimal {
    /** A string, which is passed over, or an integer that is a whole value or member. */
    private static final Pattern PART =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<=^|[\\[(]|[,=:] )(-?\\d++)(?=$|[,)]| }|](?! =))");

    private Hexadecimal() {}

    public static String in(String value) {
        return PART.matcher(value)
                .replaceAll(part -> part.group(1) == null
                        ? Matcher.quoteReplacement(part.group())
                        : of(Long.parseLong(part.group(1))));
    }

    /** A negative one shows all of its 64 bits, which is also how it is written in a script. */
    private static String of(long number) {
        return String.format("0x%X", number);
    }
}
