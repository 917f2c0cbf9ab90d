package nuthatch.debugger.attach;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.util.HexFormat;
import java.util.List;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** What an agent sends, as records. Their strings are byte strings, and a part that is left out is null, 0 or false. */
final class Messages {
    static final int VERSION = 1;

    private static final Gson GSON = new Gson();

    /**
     * @param text what depends on the type: a string's first bytes, a float's bits, a function's signature
     * @param length that of a whole string
     * @param size how many children it has
     * @param delegated whether it is a table that has a delegate
     * @param handle by which to ask for them
     * @param preview the first few of them
     * @param leftOut how many of them a snapshot lacks
     */
    record Value(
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
        static Value of(String type, String text) {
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
    record Child(
            @Nullable String name,
            @Nullable Value key,
            boolean editable,
            @Nullable Cell cell,
            Value value) {}

    /** The thread is 0 if the cell is closed. */
    record Cell(long address, long thread, int level, int slot) {}

    /** A native has no source. */
    record Frame(
            String name,
            @Nullable String source,
            int line,
            Value locals,
            Value freeVariables,
            Value slots,
            Value globals) {}

    record Frames(int total, List<Frame> frames) {}

    record Children(List<Child> children) {}

    record ThreadInfo(long thread, String kind, @Nullable String name, boolean suspended) {}

    record Threads(List<ThreadInfo> threads) {}

    /** Of an expression: one part or the other. */
    record Result(@Nullable Value value, @Nullable Value thrown) {}

    record Visit(String source, int line, int depth) {}

    record Trail(List<Visit> trail) {}

    /**
     * @param loaded in milliseconds since 1970, or 0 if it was loaded before the agent was made
     * @param digest that of the text which was loaded, if the agent knows that
     */
    record SourceInfo(String name, long loaded, @Nullable String digest) {
        private static final long FNV_OFFSET_BASIS = 0xcbf29ce484222325L;
        private static final long FNV_PRIME = 0x100000001b3L;

        static SourceInfo of(Source source, long loaded) {
            return new SourceInfo(source.name(), loaded, digestOf(source));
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

    record Sources(List<SourceInfo> sources) {}

    record Stopped(
            String reason,
            long thread,
            boolean main,
            Frame frame,
            @Nullable List<Integer> breakpoints,
            @Nullable Value thrown,
            @Nullable Value failure) {}

    /** With {@code once}, the line has a loop whose rounds the VM cannot be made to report. */
    record Bound(int breakpoint, int line, boolean once) {}

    record Logged(int breakpoint, List<Result> results) {}

    /** So many bytes have been dropped before it. */
    record Output(String text, boolean error, long dropped) {}

    /** A line for the user, from what stands in for an agent. */
    record Note(String text) {}

    private Messages() {}

    static JsonObject toJson(Record message) {
        return GSON.toJsonTree(message).getAsJsonObject();
    }

    static <T> T parse(String json, Class<T> type) {
        return GSON.fromJson(json, type);
    }

    static <T> T as(JsonObject message, Class<T> type) {
        return GSON.fromJson(message, type);
    }
}
