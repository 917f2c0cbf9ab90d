package nuthatch.ide.model.state;

import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a store's file holds, between being read and being written again. */
public final class StoreContent {
    private final JsonObject json;
    private final List<String> notices = new ArrayList<>();

    StoreContent(JsonObject json) {
        this.json = json;
    }

    /** Without the entries that cannot be read. */
    public <T> Map<String, T> table(String name, Class<T> type) {
        var entries = new LinkedHashMap<String, T>();
        if (json.get(name) instanceof JsonObject table) {
            table.asMap()
                    .forEach(
                            (key, entry) -> JsonFile.fromJson(entry, type).ifPresent(value -> entries.put(key, value)));
        }
        return entries;
    }

    public void put(String table, String key, Object value) {
        set(List.of(table, key), Optional.of(value));
    }

    /** The user is told once the file has been written. */
    public void tell(String notice) {
        notices.add(notice);
    }

    List<String> notices() {
        return notices;
    }

    /** A key is a name, or a table's name and a key in it. */
    <T> Optional<T> get(List<String> key, Class<T> type) {
        return JsonFile.fromJson(parentOf(key).get(key.get(key.size() - 1)), type);
    }

    void set(List<String> key, Optional<?> value) {
        // Gson leaves nulls out as it writes.
        parentOf(key).add(key.get(key.size() - 1), value.map(JsonFile::toJson).orElse(JsonNull.INSTANCE));
    }

    private JsonObject parentOf(List<String> key) {
        if (key.size() == 1) {
            return json;
        }
        JsonObject table = json.get(key.get(0)) instanceof JsonObject stored ? stored : new JsonObject();
        json.add(key.get(0), table);
        return table;
    }
}
