package nuthatch.vm.dagor.time;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code dagor.iso8601}. */
public final class Iso8601Module {
    private static final int MILLISECONDS_PER_SECOND = 1000;
    private static final int LEAP_SECOND = 60;
    private static final int MAX_OFFSET_HOURS = 14;

    /**
     * The forms that the engine takes, which no one formatter of the JDK does. The date and the time each have all their
     * separators or none, and may stop after any part, but for six digits of a date.
     */
    private static final Pattern TIMESTAMP = Pattern.compile("""
            (?<year>\\d{4}) (?: (?!\\d\\d(?!\\d)) (?<dash>-?) (?<month>\\d\\d) (?: \\k<dash> (?<day>\\d\\d) )? )?
            (?: T (?<hour>\\d\\d)
              (?: (?<colon>:?) (?<minute>\\d\\d) (?: \\k<colon> (?<second>\\d\\d) (?: [.,] (?<fraction>\\d++) )? )? )?
              (?: Z | (?<offset> [-+] \\d\\d (?: :? \\d\\d )? ) )?
            )?""", Pattern.COMMENTS);

    private static final List<Builtin> FUNCTIONS = List.of(
            new Builtin(
                    "parse_msec(iso8601str: string): int|null",
                    "Gives the milliseconds since 1970 of a text such as \"2024-03-01T12:30:00.250+02:00\"; without a zone"
                            + " it is UTC. Null if it is malformed, or not after the start of 1970.",
                    call -> parse(call, 1)),
            new Builtin(
                    "parse_unix_time(iso8601str: string): int|null",
                    "As parse_msec, in whole seconds.",
                    call -> parse(call, MILLISECONDS_PER_SECOND)),
            new Builtin(
                    "format_msec(ts: int): string",
                    "Writes milliseconds since 1970 in UTC, as in \"2024-03-01T10:30:00.250Z\". An earlier time is written"
                            + " as the start of 1970.",
                    call -> call.returns(format(call.integer(2)))),
            new Builtin(
                    "format_unix_time(ts: int): string",
                    "As format_msec, from whole seconds.",
                    call -> call.returns(format(call.integer(2) * MILLISECONDS_PER_SECOND))));

    private Iso8601Module() {}

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), FUNCTIONS);
    }

    /** The engine puts no plus before a year of five digits. */
    private static String format(long milliseconds) {
        return Instant.ofEpochMilli(Math.max(milliseconds, 0)).toString().replace("+", "");
    }

    /** Parses a time. As in the engine, the time 0 gives null, like a text that is no time. */
    private static int parse(NativeCall call, int unit) {
        Matcher parts = TIMESTAMP.matcher(Sqrat.cString(call, 2));
        try {
            long milliseconds = parts.matches() ? milliseconds(parts) : 0;
            return milliseconds == 0 ? 0 : call.returnsInteger(milliseconds / unit);
        } catch (DateTimeException outOfRange) {
            return 0;
        }
    }

    private static long milliseconds(Matcher parts) {
        // A leap second is the last millisecond before it.
        int second = number(parts, "second", 0);
        boolean leap = second == LEAP_SECOND;
        LocalDateTime local = LocalDateTime.of(
                number(parts, "year", 0),
                number(parts, "month", 1),
                number(parts, "day", 1),
                number(parts, "hour", 0),
                number(parts, "minute", 0),
                leap ? second - 1 : second);
        String fraction = leap ? "999" : Objects.requireNonNullElse(parts.group("fraction"), "") + "000";
        ZoneOffset offset = ZoneOffset.of(Objects.requireNonNullElse(parts.group("offset"), "Z"));
        if (local.toEpochSecond(ZoneOffset.UTC) < 0
                || TimeUnit.SECONDS.toHours(Math.abs(offset.getTotalSeconds())) > MAX_OFFSET_HOURS) {
            return 0;
        }
        return local.toInstant(offset).toEpochMilli() + Integer.parseInt(fraction, 0, 3, 10);
    }

    private static int number(Matcher parts, String name, int absent) {
        String digits = parts.group(name);
        return digits == null ? absent : Integer.parseInt(digits);
    }
}
