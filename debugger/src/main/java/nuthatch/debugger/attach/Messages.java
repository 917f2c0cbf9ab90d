package nuthatch.debugger.attach;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import nuthatch.debugger.session.Bytecode;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** What an agent sends, as records. Their strings are byte strings, and a part that is left out is null, 0 or false. */
public final class Messages {
    public static final int VERSION = 1;

    private static final Gson GSON = new Gson();

    // The optional parts of the protocol, which an agent lists as its capabilities.

    public static final String BYTECODE = "bytecode";
    public static final String DATA = "data";
    public static final String PARSER = "parser";
    public static final String TEXT = "text";

    /**
     * A value, with as much of it as is worth sending at once.
     *
     * @param text what depends on the type: a string's first bytes, a float's bits, a function's signature
     * @param length that of a whole string
     * @param size how many children it has
     * @param delegated whether it is a table that has a delegate
     * @param handle by which to ask for them
     * @param preview the first few of them
     * @param leftOut how many of them a snapshot lacks
     */
    public record Value(
            String type,
            @Nullable String text,
            long length,
            long address,
            int size,
            boolean frozen,
            boolean delegated,
            int handle,
            @Nullable List<Child> preview,
            int leftOut) {
        /** One that is no object. */
        public static Value of(String type, String text) {
            return new Value(type, text, type.equals("string") ? text.length() : 0, 0, 0, false, false, 0, null, 0);
        }

        Value with(List<Child> newPreview, int newLeftOut) {
            return new Value(type, text, length, address, size, frozen, delegated, handle, newPreview, newLeftOut);
        }

        Value with(boolean isFrozen, int newHandle) {
            return new Value(type, text, length, address, size, isFrozen, delegated, newHandle, preview, leftOut);
        }

        /** How many children can be asked for. The last stands for any that are left out. */
        int listed() {
            return leftOut == 0 ? size : size - leftOut + 1;
        }
    }

    /** It has either a name, as a variable does, or a key. */
    public record Child(
            @Nullable String name,
            @Nullable Value key,
            boolean editable,
            @Nullable Cell cell,
            Value value) {}

    /** The thread is 0 if the cell is closed. */
    public record Cell(long address, long thread, int level, int slot) {}

    /** A native has no source. The text, the function and the position are 0 without their capabilities. */
    public record Frame(
            String name,
            @Nullable String source,
            int text,
            int line,
            int function,
            int position,
            Value locals,
            Value freeVariables,
            Value slots,
            Value globals) {}

    public record Frames(int total, List<Frame> frames) {}

    public record Children(List<Child> children) {}

    public record ThreadInfo(
            long thread, String kind, @Nullable String name, boolean suspended) {}

    public record Threads(List<ThreadInfo> threads) {}

    /** Of an expression: one part or the other. */
    public record Result(@Nullable Value value, @Nullable Value thrown) {}

    public record Listing(List<Bytecode.Operation> operations) {}

    public record Text(String text) {}

    public record Watch(int watchable) {}

    public record Visit(String source, int text, int line, int depth) {}

    public record Trail(List<Visit> trail) {}

    /**
     * A source that the game has compiled.
     *
     * @param loaded in milliseconds since 1970, or 0 if that is unknown
     * @param digest that of the text which was loaded, if the agent knows that
     */
    public record SourceInfo(
            String name, long loaded, @Nullable String digest) {
        private static final long FNV_OFFSET_BASIS = 0xcbf29ce484222325L;
        private static final long FNV_PRIME = 0x100000001b3L;

        public static SourceInfo of(Source source) {
            return new SourceInfo(source.name(), 0, digestOf(source));
        }

        /** FNV-1a, without the bytes in which two checkouts of one file may differ. */
        static String digestOf(Source source) {
            long hash = FNV_OFFSET_BASIS;
            for (char each : ByteStrings.withoutByteOrderMark(source.code()).toCharArray()) {
                hash = each == '\r' ? hash : (hash ^ each) * FNV_PRIME;
            }
            return HexFormat.of().toHexDigits(hash);
        }
    }

    // Events

    public record Welcome(List<String> capabilities) {}

    public record Refused(String reason) {}

    /** If it is held, the game waits for {@code start}. */
    public record Sources(List<SourceInfo> sources, boolean held) {}

    public record Stopped(
            String reason,
            long thread,
            boolean main,
            Frame frame,
            @Nullable List<Integer> breakpoints,
            @Nullable Value thrown,
            @Nullable Value failure,
            @Nullable String description) {}

    /** With {@code once}, the line has a loop whose rounds the VM cannot be made to report. */
    public record Bound(int breakpoint, int line, boolean once) {}

    public record Unbound(int breakpoint, String reason) {}

    public record Logged(int breakpoint, List<Result> results) {}

    /** So many bytes have been dropped before it. */
    public record Output(String text, boolean error, long dropped) {}

    /** A line for the user, from what stands in for an agent. */
    record Note(String text) {}

    private Messages() {}

    public static JsonObject toJson(Record message) {
        return GSON.toJsonTree(message).getAsJsonObject();
    }

    /** The event that is named like the record. */
    public static JsonObject event(Record parts) {
        JsonObject event = toJson(parts);
        event.addProperty("event", parts.getClass().getSimpleName().toLowerCase(Locale.ROOT));
        return event;
    }

    static <T> T parse(String json, Class<T> type) {
        return GSON.fromJson(json, type);
    }

    static <T> T as(JsonObject message, Class<T> type) {
        return GSON.fromJson(message, type);
    }
}
