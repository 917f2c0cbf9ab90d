package nuthatch.vm.dagor.time;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.concurrent.TimeUnit;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.dagor.binding.GameClock;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code dagor.time}. */
public final class TimeModule {
    private static final int EPOCH_YEAR = 1970;

    /** What C gives for a date that it cannot convert. */
    private static final long NO_TIME = -1;

    private final Host host;

    private TimeModule(Host host) {
        this.host = host;
    }

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), new TimeModule(host).functions());
    }

    private List<Builtin> functions() {
        return List.of(
                Sqrat.function(
                        "ref_time_ticks(): int",
                        "Marks the present, for get_time_usec to measure from.",
                        call -> call.returnsInteger(clock(call).nanoseconds())),
                Sqrat.function(
                        "get_time_usec(ticks: int): int",
                        "Gives the microseconds since a mark that ref_time_ticks made.",
                        call -> call.returnsInteger(microsecondsSince(call))),
                Sqrat.function(
                        "get_time_msec(): int",
                        "Gives the milliseconds since the run began. Pauses in the debugger do not count.",
                        call -> call.returnsInteger(
                                TimeUnit.NANOSECONDS.toMillis(clock(call).nanoseconds()))),
                Sqrat.function(
                        "get_local_unixtime(): int",
                        "Gives the seconds since 1970 began in UTC, by this computer's clock.",
                        call -> call.returnsInteger(
                                TimeUnit.MILLISECONDS.toSeconds(clock(call).unixMilliseconds()))),
                Sqrat.function(
                        "format_unixtime(format: string, ts: int): string",
                        "Writes seconds since 1970 as local time, by a format of C's strftime such as \"%Y-%m-%d %H:%M\".",
                        call -> call.returns(Strftime.format(
                                Sqrat.cString(call, 2), date(call.integer(3), localZone()), call.vm()))),
                new Builtin(
                        "unixtime_to_local_timetbl(ts: int): table",
                        "Splits seconds since 1970 into the local year, month, day, hour, min, sec and dayOfWeek. January"
                                + " and Sunday are 0.",
                        call -> split(call, localZone())),
                new Builtin(
                        "local_timetbl_to_unixtime(localTimeTbl: table): int",
                        "Gives the seconds since 1970 of a local year, month (from 0), day, hour, min and sec. Any may be"
                                + " missing, or run over into the next.",
                        call -> join(call, localZone())),
                new Builtin(
                        "unixtime_to_utc_timetbl(ts: int): table",
                        "As unixtime_to_local_timetbl, in UTC.",
                        call -> split(call, ZoneOffset.UTC)),
                new Builtin(
                        "utc_timetbl_to_unixtime(utcTimeTbl: table): int",
                        "As local_timetbl_to_unixtime, in UTC.",
                        call -> join(call, ZoneOffset.UTC)));
    }

    private GameClock clock(NativeCall call) {
        return GameClock.of(call.vm(), host);
    }

    /** As in the engine, the result has 32 bits, and so wraps after 35 minutes. */
    private int microsecondsSince(NativeCall call) {
        return (int) TimeUnit.NANOSECONDS.toMicros(clock(call).nanoseconds() - call.integer(2));
    }

    private ZoneId localZone() {
        return host.world().query(() -> host.world().environment().timeZone());
    }

    private static ZonedDateTime date(long seconds, ZoneId zone) {
        try {
            return Instant.ofEpochSecond(seconds).atZone(zone);
        } catch (DateTimeException outOfRange) {
            throw new ScriptError("the time " + seconds + " is more than a billion years away");
        }
    }

    private static int split(NativeCall call, ZoneId zone) {
        ZonedDateTime date = date(call.integer(2), zone);
        Table fields = new Table(call.heap());
        fields.put("year", (long) date.getYear());
        fields.put("month", date.getMonthValue() - 1L);
        fields.put("day", (long) date.getDayOfMonth());
        fields.put("hour", (long) date.getHour());
        fields.put("min", (long) date.getMinute());
        fields.put("sec", (long) date.getSecond());
        fields.put("dayOfWeek", (long) Strftime.daysSinceSunday(date));
        return call.returns(fields);
    }

    private static int join(NativeCall call, ZoneId zone) {
        try {
            LocalDateTime local = LocalDateTime.of(field(call, "year", EPOCH_YEAR), 1, 1, 0, 0)
                    .plusMonths(field(call, "month", 0))
                    .plusDays(field(call, "day", 1) - 1L)
                    .plusHours(field(call, "hour", 0))
                    .plusMinutes(field(call, "min", 0));
            // The seconds are added afterwards, as elapsed time, so a change of the zone's offset does not affect them.
            return call.returnsInteger(local.atZone(zone).toEpochSecond() + field(call, "sec", 0));
        } catch (DateTimeException outOfRange) {
            return call.returnsInteger(NO_TIME);
        }
    }

    /** What is not a number counts as missing. */
    private static int field(NativeCall call, String name, int missing) {
        return Members.find(call.fiber(), call.get(2), name, MemberLookup.OWN) instanceof Number number
                ? number.intValue()
                : missing;
    }
}
