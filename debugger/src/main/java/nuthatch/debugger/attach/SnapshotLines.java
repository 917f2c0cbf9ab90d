package nuthatch.debugger.attach;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Snapshot.Header;

/** The lines of a snapshot's file. They are in ASCII, which any way of sending a file leaves alone. */
final class SnapshotLines {
    static final String END = "{\"end\":true}\n";

    private static final JsonPrimitive FALSE = new JsonPrimitive(false);
    private static final JsonPrimitive ZERO = new JsonPrimitive(0);

    /** The numbers that an agent writes only where they apply. */
    private static final Set<String> OPTIONAL =
            Set.of("length", "address", "size", "handle", "leftOut", "text", "function", "position");

    private record Page(int handle, List<Child> children) {}

    private SnapshotLines() {}

    static String header(Header header) {
        JsonObject line = new JsonObject();
        line.addProperty("snapshot", Snapshot.VERSION);
        line.asMap().putAll(Messages.toJson(header).asMap());
        return text(line);
    }

    static String page(int handle, List<Child> children) {
        return text(Messages.toJson(new Page(handle, children)));
    }

    private static String text(JsonObject line) {
        shorten(line);
        StringBuilder ascii = new StringBuilder();
        for (char each : line.toString().toCharArray()) {
            if (each <= '~') {
                ascii.append(each);
            } else {
                ascii.append("\\u").append(HexFormat.of().toHexDigits(each));
            }
        }
        return ascii.append('\n').toString();
    }

    private static void shorten(JsonElement element) {
        if (element instanceof JsonArray array) {
            array.forEach(SnapshotLines::shorten);
        } else if (element instanceof JsonObject object) {
            object.entrySet()
                    .removeIf(part -> FALSE.equals(part.getValue())
                            || (OPTIONAL.contains(part.getKey()) && ZERO.equals(part.getValue())));
            object.asMap().values().forEach(SnapshotLines::shorten);
        }
    }
}
