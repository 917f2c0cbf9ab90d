package nuthatch.debugger.lab.explain;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Locale;
import java.util.function.Consumer;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.Faulted;
import nuthatch.debugger.lab.event.HostEvent.Finished;
import nuthatch.debugger.lab.event.HostEvent.HookEntered;
import nuthatch.debugger.lab.event.HostEvent.HookReturned;
import nuthatch.debugger.lab.event.HostEvent.NativeEntered;
import nuthatch.debugger.lab.event.HostEvent.NativeReturned;
import nuthatch.debugger.lab.event.HostEvent.Printed;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.ValueSnapshot;

/** Writes what a run does as JSON, one object a line: each call of the API with the stack after it, and each output. */
public final class TraceWriter implements HostListener {
    private static final int MOST_BYTES = 64 << 20;

    private final Consumer<String> lines;
    private final Consumer<String> abort;
    private final StringBuilder output = new StringBuilder();

    /** How many natives and hooks are running. */
    private int depth;

    private long written;

    /**
     * Begins a trace.
     *
     * @param lines takes each line, as a byte string
     * @param abort ends the run with a message, by throwing, when the trace has grown too long
     */
    public TraceWriter(Consumer<String> lines, Consumer<String> abort) {
        this.lines = lines;
        this.abort = abort;
    }

    @Override
    public void callReturned(CallReturned event) {
        flush();
        JsonObject json = new JsonObject();
        json.addProperty("line", event.call().place().line());
        json.addProperty("call", event.call().function());
        json.addProperty("depth", depth);
        FrameSnapshot frame = event.frame();
        if (frame != null) {
            json.add("stack", stack(frame));
        }
        if (event.negative()) {
            json.addProperty("failed", true);
        }
        String line = json.toString();
        written += line.length();
        if (written > MOST_BYTES) {
            abort.accept("The trace is longer than " + (MOST_BYTES >> 20) + " MB. Is a loop endless?");
        }
        lines.accept(line);
    }

    @Override
    public void nativeEntered(NativeEntered event) {
        depth++;
    }

    @Override
    public void nativeReturned(NativeReturned event) {
        depth--;
    }

    @Override
    public void hookEntered(HookEntered event) {
        depth++;
    }

    @Override
    public void hookReturned(HookReturned event) {
        depth--;
    }

    @Override
    public void printed(Printed event) {
        output.append(event.bytes());
    }

    @Override
    public void finished(Finished event) {
        flush();
    }

    @Override
    public void faulted(Faulted event) {
        flush();
    }

    /** Output that follows other output is written as one object. */
    private void flush() {
        if (!output.isEmpty()) {
            JsonObject json = new JsonObject();
            json.addProperty("out", output.toString());
            lines.accept(json.toString());
            output.setLength(0);
        }
    }

    private static JsonElement stack(FrameSnapshot frame) {
        // The registers of a script's frame depend on the compiler.
        if (frame.owner() == CodeOwner.SCRIPT) {
            return new JsonPrimitive("unspecified");
        }
        JsonArray slots = new JsonArray(frame.top());
        frame.values().forEach(value -> slots.add(slot(value)));
        return slots;
    }

    private static String slot(ValueSnapshot value) {
        String type = value.type().name().replace("_", "").toLowerCase(Locale.ROOT);
        if (value instanceof ValueSnapshot.Scalar scalar) {
            return (scalar.value() instanceof Boolean ? "" : type + " ") + ValueFormatter.printed(scalar.value());
        }
        return type;
    }
}
