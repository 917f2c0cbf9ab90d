package nuthatch.vm.stdlib.async;

import java.util.List;
import java.util.Objects;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Unwinder;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.ErrorTraces;
import nuthatch.vm.syntax.ByteStrings;

/** Tells of a fault that nothing has handled. */
record FaultReport(FutureResult.Fault fault, List<TraceFrame> origin) {
    private static final int LONGEST_REASON = 96;

    static FaultReport of(Future faulted) {
        return new FaultReport((FutureResult.Fault) Objects.requireNonNull(faulted.outcome()), faulted.origin());
    }

    /** Calls the error handler. If there is none, it leaves the fault for a host that wants it, or prints the report. */
    void send(Fiber fiber) {
        if (Values.isNull(fiber.errorHandler()) && fiber.vm().backtraces().isRecording()) {
            Unwinder.report(fiber, fault.value(), trace(fiber.vm().heap()));
            fiber.vm().backtraces().addUnhandled(fault.toError());
            return;
        } else if (Values.isNull(fiber.errorHandler())) {
            print(fiber.vm());
        } else {
            Unwinder.report(fiber, fault.value(), trace(fiber.vm().heap()));
        }
        String help = fault.cause().help();
        if (help != null) {
            fiber.vm().output().error(ByteStrings.fromText(help + "\n"));
        }
    }

    void print(Vm vm) {
        String trace = Objects.requireNonNullElse(ErrorTraces.format(trace(vm.heap())), "");
        vm.output().error("[sqasync] unhandled error " + place() + "; reason: " + reason() + "\n" + trace);
    }

    private Object trace(Heap heap) {
        return fault.trace() == null && origin.isEmpty() ? Nil.NULL : Trace.toArray(heap, fault.trace(), origin);
    }

    private String place() {
        if (origin.isEmpty()) {
            return "on a bare Future (reject or future_throw)";
        }
        TraceFrame root = origin.get(0);
        return "in async " + root.function() + " (" + root.source() + ":" + root.line() + ")";
    }

    private String reason() {
        if (!(Values.plain(fault.value()) instanceof String text)) {
            return ValueText.thrown(fault.value());
        }
        String start = ByteStrings.beforeNul(text.substring(0, Math.min(text.length(), LONGEST_REASON)));
        return "string \"" + start + (text.length() > LONGEST_REASON ? "..." : "") + "\"";
    }
}
