package nuthatch.ide.debugging.measure;

import java.text.NumberFormat;
import java.util.Locale;

/** Numbers as the panels and the gutter write them. */
final class NumberFormats {
    private NumberFormats() {}

    static String time(long nanoseconds) {
        return nanoseconds < 1e10
                ? String.format(Locale.ENGLISH, "%,.1f ms", nanoseconds / 1e6)
                : String.format(Locale.ENGLISH, "%,.1f s", nanoseconds / 1e9);
    }

    /** A share as a percentage. It is never rounded to 0% or to 100%. */
    static String percent(double share) {
        long rounded = Math.round(100 * share);
        if (share > 0 && rounded == 0) {
            return "<1%";
        }
        return (share < 1 ? Math.min(99, rounded) : rounded) + "%";
    }

    static String count(long number) {
        return NumberFormat.getIntegerInstance(Locale.ENGLISH).format(number);
    }

    /** In four characters at most. */
    static String briefCount(long number) {
        return NumberFormat.getCompactNumberInstance(Locale.ENGLISH, NumberFormat.Style.SHORT)
                .format(number);
    }
}
