package nuthatch.vm.dagor.system;

import java.util.List;
import java.util.Objects;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.stdlib.Builtin;

/** The modules {@code dagor.memtrace} and {@code dagor.perf}, as in an engine that traces nothing and draws nothing. */
public final class MeasuringModules {
    private static final String THRESHOLD_KEY = "dagor.memtrace.threshold";
    private static final long FIRST_THRESHOLD = 8 << 20;
    private static final String NO_TRACING = "which does not trace allocations";

    private MeasuringModules() {}

    public static Object memtrace(Fiber fiber) {
        return Builtin.table(
                fiber.vm().heap(),
                List.of(
                        new Builtin(
                                "get_quirrel_object_size(obj: any): table",
                                "Estimates the bytes that a value takes with all it holds. Gives size and histograms.",
                                call -> call.returns(sizeOf(call).toTable(call.heap()))),
                        new Builtin(
                                "get_quirrel_object_size_as_string(obj: any): string",
                                "As get_quirrel_object_size, as text.",
                                call -> call.returns(sizeOf(call).toText())),
                        new Builtin(
                                "is_quirrel_object_larger_than(obj: any, size: int): bool",
                                "Tells whether the estimate of a value's size is above so many bytes.",
                                call -> call.returns(sizeOf(call).bytes() > call.integer(3))),
                        Sqrat.function(
                                "get_memory_allocated_kb(): int",
                                "Estimates the kilobytes that the objects which are alive take.",
                                call -> call.returnsInteger(ObjectSize.ofAllAlive(call.vm()) >> 10)),
                        Sqrat.function(
                                "set_huge_alloc_threshold(bytes: int): int",
                                "Sets the size of allocation at which a game complains, and gives the old one.",
                                MeasuringModules::setThreshold),
                        Sqrat.leftOut("dump_cur_vm(num_top: int)", NO_TRACING),
                        Sqrat.leftOut("dump_all(num_top: int, details)", NO_TRACING),
                        Sqrat.leftOut("reset_cur_vm()", NO_TRACING),
                        Sqrat.leftOut("reset_all()", NO_TRACING)));
    }

    private static ObjectSize sizeOf(NativeCall call) {
        return new ObjectSize(call.vm(), call.get(2));
    }

    private static int setThreshold(NativeCall call) {
        Object old = Objects.requireNonNullElse(call.vm().internals().get(THRESHOLD_KEY), FIRST_THRESHOLD);
        call.vm().internals().put(THRESHOLD_KEY, (long) (int) call.integer(2));
        return call.returns(old);
    }

    public static Object perf(Fiber fiber) {
        return Builtin.table(
                fiber.vm().heap(),
                List.of(
                        Sqrat.function(
                                "get_avg_cpu_only_cycle_time_usec(): float",
                                "Gives the processor time of a game's average frame. Frames take none here, so it is 0.",
                                call -> call.returnsFloat(0)),
                        Sqrat.function("reset_summed_cpu_only_cycle_time()", "Starts that average anew.", call -> 0)));
    }
}
