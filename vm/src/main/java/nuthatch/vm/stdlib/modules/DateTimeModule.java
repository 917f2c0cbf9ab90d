package nuthatch.vm.stdlib.modules;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.TimeUnit;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.World;

/** The {@code datetime} module. */
record DateTimeModule(World world) {
    private static final double NANOSECONDS_PER_SECOND = 1e9;
    private static final int DAYS_PER_WEEK = 7;

    List<Builtin> functions() {
        return List.of(
                new Builtin(
                        "pure fastcall clock(): float",
                        "Gives how many seconds the script has been running. Pauses in the debugger do not count.",
                        call -> call.returnsFloat(
                                (float) (world.query(world::runningNanoseconds) / NANOSECONDS_PER_SECOND))),
                new Builtin(
                        "fastcall time(): int",
                        "Gives the whole seconds since 1970 began in UTC.",
                        call -> call.returnsInteger(now())),
                new Builtin(
                        "date([time: int, format: int]): table",
                        "Splits a time, by default the present, into year, month, day, hour, min, sec, wday and yday;"
                                + " month, wday (from Sunday) and yday count from 0. It is local time, or UTC for 'u'.",
                        this::date));
    }

    private long now() {
        return TimeUnit.MILLISECONDS.toSeconds(world.query(world::unixMilliseconds));
    }

    private int date(NativeCall call) {
        long time = call.top() > 1 ? call.integer(2) : now();
        ZoneId zone = call.top() > 2 && call.integer(3) == 'u'
                ? ZoneOffset.UTC
                : world.query(() -> world.environment().timeZone());
        LocalDateTime date;
        try {
            date = LocalDateTime.ofInstant(Instant.ofEpochSecond(time), zone);
        } catch (DateTimeException outOfRange) {
            throw new ScriptError("crt api failure");
        }
        Table fields = new Table(call.heap());
        fields.put("sec", (long) date.getSecond());
        fields.put("min", (long) date.getMinute());
        fields.put("hour", (long) date.getHour());
        fields.put("day", (long) date.getDayOfMonth());
        fields.put("month", date.getMonthValue() - 1L);
        fields.put("year", (long) date.getYear());
        fields.put("wday", (long) date.getDayOfWeek().getValue() % DAYS_PER_WEEK);
        fields.put("yday", date.getDayOfYear() - 1L);
        return call.returns(fields);
    }
}
