package nuthatch.vm.dagor.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A position in the text of a regular expression. */
final class PatternScanner {
    private final String text;
    private final Matcher matcher;
    private int position;

    PatternScanner(String text) {
        this.text = text;
        matcher = Pattern.compile("").matcher(text);
    }

    boolean atEnd() {
        return position == text.length();
    }

    boolean sees(String expected) {
        return text.startsWith(expected, position);
    }

    /** Afterwards {@link #group} tells what was seen. */
    boolean sees(Pattern expected) {
        return matcher.usePattern(expected).region(position, text.length()).lookingAt();
    }

    boolean accept(String expected) {
        boolean seen = sees(expected);
        if (seen) {
            position += expected.length();
        }
        return seen;
    }

    boolean accept(Pattern expected) {
        boolean seen = sees(expected);
        if (seen) {
            position = matcher.end();
        }
        return seen;
    }

    /** A group of the pattern that was last seen; empty if it took no part. */
    String group(int number) {
        String group = matcher.group(number);
        return group == null ? "" : group;
    }

    /** The first of its groups that has any text. */
    String firstGroup() {
        int number = 1;
        while (group(number).isEmpty()) {
            number++;
        }
        return group(number);
    }

    int next() {
        require(!atEnd(), "it ends too soon");
        int codePoint = text.codePointAt(position);
        position += Character.charCount(codePoint);
        return codePoint;
    }

    void require(boolean condition, String complaint) {
        if (!condition) {
            throw new PatternSyntaxException(complaint, text, position);
        }
    }
}
