package nuthatch.ide.shell.layout;

import java.util.Locale;

/** Wording that panes share. */
public final class Phrases {
    private Phrases() {}

    /** Such as "1 frame" or "30,000 frames". */
    public static String count(int number, String noun) {
        return String.format(Locale.ENGLISH, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** Ends in an ellipsis if it has more than so many characters. */
    public static String shortened(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
    }
}
