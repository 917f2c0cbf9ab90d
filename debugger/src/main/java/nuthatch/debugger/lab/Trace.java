package nuthatch.debugger.lab;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.catalogue.Channel;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;

/** Writes what a run does as JSON, one event a line: each call of the API with the stack after it, and each output. */
final class Trace implements Observer {
    private static final int MOST_BYTES = 64 << 20;

    private final Consumer<String> lines;
    private final IntSupplier depth;
    private final StringBuilder output = new StringBuilder();
    private long written;

    /**
     * Begins a trace.
     *
     * @param lines takes byte strings
     * @param depth says how many callbacks are running
     */
    Trace(Consumer<String> lines, IntSupplier depth) {
        this.lines = lines;
        this.depth = depth;
    }

    @Override
    public void afterCall(ApiCall call) {
        flush();
        HostVm v = call.vm();
        String event = "{\"line\":" + call.place().line() + ",\"call\":\""
                + call.function().name() + "\",\"depth\":"
                + depth.getAsInt() + (v == null || v.isClosed() ? "" : ",\"stack\":" + stack(v.fiber()))
                + (call.isNegative() ? ",\"failed\":true}" : "}");
        written += event.length();
        if (written > MOST_BYTES) {
            throw new Fault(
                    Fault.Kind.LIMIT, "The trace is longer than " + (MOST_BYTES >> 20) + " MB. Is a loop endless?");
        }
        lines.accept(event);
    }

    @Override
    public void printed(Channel channel, String bytes) {
        output.append(bytes);
    }

    @Override
    public void finished(Place place) {
        flush();
    }

    @Override
    public void faulted(Fault fault, Place place) {
        flush();
    }

    /** Output that follows other output is one event. */
    private void flush() {
        if (!output.isEmpty()) {
            lines.accept("{\"out\":" + quoted(output.toString()) + "}");
            output.setLength(0);
        }
    }

    private static String stack(Fiber fiber) {
        // The registers of a script's frame depend on the compiler.
        if (fiber.frame(0).function() instanceof Closure) {
            return quoted("unspecified");
        }
        NativeCall stack = fiber.stack();
        return IntStream.rangeClosed(1, stack.top())
                .mapToObj(index -> quoted(slot(stack.plain(index))))
                .collect(Collectors.joining(",", "[", "]"));
    }

    private static String slot(Object value) {
        Type type = Values.typeOf(value);
        String name = type.name().replace("_", "").toLowerCase(Locale.ROOT);
        return switch (type) {
            case BOOL -> value.toString();
            case INTEGER, FLOAT, STRING -> name + " " + ValueText.of(value);
            default -> name;
        };
    }

    private static String quoted(String bytes) {
        StringBuilder json = new StringBuilder("\"");
        for (int index = 0; index < bytes.length(); index++) {
            char next = bytes.charAt(index);
            int known = "\"\\\n\r\t".indexOf(next);
            if (known >= 0) {
                json.append('\\').append("\"\\nrt".charAt(known));
            } else {
                json.append(next < ' ' ? "\\u%04x".formatted((int) next) : String.valueOf(next));
            }
        }
        return json.append('"').toString();
    }
}
