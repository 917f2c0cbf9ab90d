package nuthatch.vm.dagor.time;

import java.time.DayOfWeek;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.WeekFields;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** C's {@code strftime} in the C locale, with the GNU flags and widths. An unknown conversion stays as it is. */
final class Strftime {
    private static final Pattern CONVERSION = Pattern.compile("%([-_0^#]*+)(\\d{0,3})[EO]?(.)", Pattern.DOTALL);
    private static final int DAYS_PER_WEEK = 7;
    private static final int YEARS_PER_CENTURY = 100;

    /** A conversion's text, and how it is padded unless the format says otherwise. */
    private record Field(String text, int width, char padding) {
        static Field zeros(long number, int width) {
            return new Field(Long.toString(number), width, '0');
        }

        static Field spaces(long number) {
            return new Field(Long.toString(number), 2, ' ');
        }

        static Field of(String text) {
            return new Field(text, 0, ' ');
        }
    }

    private final ZonedDateTime time;
    private final Vm vm;

    private Strftime(ZonedDateTime time, Vm vm) {
        this.time = time;
        this.vm = vm;
    }

    static String format(String format, ZonedDateTime time, Vm vm) {
        return new Strftime(time, vm).expand(format);
    }

    static int daysSinceSunday(ZonedDateTime time) {
        return time.getDayOfWeek().getValue() % DAYS_PER_WEEK;
    }

    private String expand(String format) {
        StringBuilder result = new StringBuilder();
        Matcher conversion = CONVERSION.matcher(format);
        while (conversion.find()) {
            vm.ticker().heartbeat();
            conversion.appendReplacement(result, "");
            char letter = conversion.group(3).charAt(0);
            Field field = field(letter);
            result.append(
                    field == null
                            ? conversion.group()
                            : styled(field, letter, conversion.group(1), conversion.group(2)));
            Operators.requireStringLength(vm.heap(), result.length());
        }
        return conversion.appendTail(result).toString();
    }

    private static String styled(Field field, char letter, String flags, String width) {
        String text = field.text;
        if (letter == 'P' || (flags.contains("#") && "pZ".indexOf(letter) >= 0)) {
            text = text.toLowerCase(Locale.ROOT);
        } else if (flags.contains("^") || (flags.contains("#") && "aAbBh".indexOf(letter) >= 0)) {
            text = text.toUpperCase(Locale.ROOT);
        }
        char padding = flags.contains("0") ? '0' : flags.contains("_") || flags.contains("-") ? ' ' : field.padding;
        int length = Math.max(width.isEmpty() ? 0 : Integer.parseInt(width), flags.contains("-") ? 0 : field.width);
        return String.valueOf(padding).repeat(Math.max(0, length - text.length())) + text;
    }

    private @Nullable Field field(char letter) {
        return switch (letter) {
            case 'a' -> named("EEE");
            case 'A' -> named("EEEE");
            case 'b', 'h' -> named("MMM");
            case 'B' -> named("MMMM");
            case 'p', 'P' -> named("a");
            case 'z' -> named("xx");
            case 'Z' -> named("zzz");
            case 'C' -> Field.zeros(Math.floorDiv(time.getYear(), YEARS_PER_CENTURY), 1);
            case 'Y' -> Field.zeros(time.getYear(), 1);
            case 'y' -> Field.zeros(Math.floorMod(time.getYear(), YEARS_PER_CENTURY), 2);
            case 'G' -> Field.zeros(time.get(IsoFields.WEEK_BASED_YEAR), 1);
            case 'g' -> Field.zeros(Math.floorMod(time.get(IsoFields.WEEK_BASED_YEAR), YEARS_PER_CENTURY), 2);
            case 'm' -> Field.zeros(time.getMonthValue(), 2);
            case 'U' -> week(DayOfWeek.SUNDAY);
            case 'W' -> week(DayOfWeek.MONDAY);
            case 'V' -> Field.zeros(time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), 2);
            case 'j' -> Field.zeros(time.getDayOfYear(), 3);
            case 'd' -> Field.zeros(time.getDayOfMonth(), 2);
            case 'e' -> Field.spaces(time.getDayOfMonth());
            case 'u' -> Field.zeros(time.getDayOfWeek().getValue(), 1);
            case 'w' -> Field.zeros(daysSinceSunday(time), 1);
            case 'H' -> Field.zeros(time.getHour(), 2);
            case 'k' -> Field.spaces(time.getHour());
            case 'I' -> Field.zeros(time.get(ChronoField.CLOCK_HOUR_OF_AMPM), 2);
            case 'l' -> Field.spaces(time.get(ChronoField.CLOCK_HOUR_OF_AMPM));
            case 'M' -> Field.zeros(time.getMinute(), 2);
            case 'S' -> Field.zeros(time.getSecond(), 2);
            case 's' -> Field.of(Long.toString(time.toEpochSecond()));
            case 'c' -> Field.of(expand("%a %b %e %T %Y"));
            case 'D', 'x' -> Field.of(expand("%m/%d/%y"));
            case 'F' -> Field.of(expand("%Y-%m-%d"));
            case 'r' -> Field.of(expand("%I:%M:%S %p"));
            case 'R' -> Field.of(expand("%H:%M"));
            case 'T', 'X' -> Field.of(expand("%H:%M:%S"));
            case 'n' -> Field.of("\n");
            case 't' -> Field.of("\t");
            case '%' -> Field.of("%");
            default -> null;
        };
    }

    private Field named(String pattern) {
        return Field.of(DateTimeFormatter.ofPattern(pattern, Locale.US).format(time));
    }

    /** The first whole week of the year is 1. */
    private Field week(DayOfWeek firstDay) {
        return Field.zeros(time.get(WeekFields.of(firstDay, DAYS_PER_WEEK).weekOfYear()), 2);
    }
}
