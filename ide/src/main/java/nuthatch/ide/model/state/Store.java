package nuthatch.ide.model.state;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.project.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Named values that outlive the process. A value is a string, number, boolean, enum, or a record of those and of lists
 * of them, and its names are its stored format: never rename one, and let a field that is added later be absent. A
 * record's constructor should throw at what it cannot use, and the value then counts as damaged.
 *
 * <p>A change is written soon, in the background. Only what this instance changed is written, over the file as it is
 * then, so what another instance or a later release has put there stays. Where two instances change one value, the later
 * wins. That is not good enough for the user's work, so a value of that kind is given a {@link Merge}.
 */
public final class Store {
    private static final Duration DELAY = Duration.ofMillis(400);

    private final StoreFile file;
    private final Tasks tasks;
    private final JsonObject values;
    private boolean writeScheduled;
    private long changeCount;

    /** @param initial what it means that nothing is stored */
    private record Kind<T>(
            Class<T> type, Optional<T> initial, @Nullable Merge<T> merge) {
        void write(StoreContent content, List<String> key, Optional<T> base, Optional<T> mine) {
            Optional<T> theirs = content.get(key, type).or(() -> initial);
            content.set(
                    key,
                    merge == null || theirs.equals(base) || theirs.equals(mine)
                            ? mine
                            : merge.resolve(new Conflict<>(key.get(key.size() - 1), base, mine, theirs, content)));
        }
    }

    /** Reads the disk. */
    Store(StoreFile file, Tasks tasks) {
        this.file = file;
        this.tasks = tasks;
        this.values = file.load();
    }

    /** A value that is stored whenever it is set. Ask for each name once, and keep the property. */
    public <T> ObjectProperty<T> property(String name, Class<T> type, T initial) {
        return property(name, type, initial, null);
    }

    public <T> ObjectProperty<T> property(String name, Class<T> type, T initial, @Nullable Merge<T> merge) {
        var kind = new Kind<>(type, Optional.of(initial), merge);
        var property =
                new SimpleObjectProperty<>(read(values, List.of(name), type).orElse(initial));
        property.subscribe((before, now) -> change(kind, List.of(name), before, now));
        return property;
    }

    /** Values under keys of the caller's. Two instances can each change their own keys. */
    public <T> Table<T> table(String name, Class<T> type) {
        return table(name, type, null);
    }

    public <T> Table<T> table(String name, Class<T> type, @Nullable Merge<T> merge) {
        return new Table<>(name, new Kind<>(type, Optional.empty(), merge), key -> true);
    }

    /** A table whose keys are all paths that this system can use. */
    public <T> Table<T> pathTable(String name, Class<T> type) {
        return pathTable(name, type, null);
    }

    public <T> Table<T> pathTable(String name, Class<T> type, @Nullable Merge<T> merge) {
        return new Table<>(
                name,
                new Kind<>(type, Optional.empty(), merge),
                key -> FileNames.parse(key).filter(Path::isAbsolute).isPresent());
    }

    /** Writes what is waiting. If some of the user's work cannot be written, the answer says why. */
    public CompletableFuture<Optional<String>> flush() {
        return tasks.inBackground(file::flush);
    }

    /** See {@link Store#table}. */
    public final class Table<T> {
        private final String name;
        private final Kind<T> kind;
        private final Predicate<String> usable;
        private final Map<String, T> entries = new LinkedHashMap<>();

        private Table(String name, Kind<T> kind, Predicate<String> usable) {
            this.name = name;
            this.kind = kind;
            this.usable = usable;
            read(values, List.of(name), JsonObject.class)
                    .ifPresent(stored -> stored.keySet().stream()
                            .filter(usable)
                            .forEach(key -> read(stored, List.of(name, key), kind.type())
                                    .ifPresent(value -> entries.put(key, value))));
        }

        /** As they were at the start, with this instance's changes. */
        public Map<String, T> entries() {
            return Collections.unmodifiableMap(entries);
        }

        public void put(String key, T value) {
            T before = entries.put(key, value);
            if (!value.equals(before)) {
                change(kind, List.of(name, key), before, value);
            }
        }

        /** Takes up what other instances have written, and runs an action if that has changed anything. */
        public CompletableFuture<?> catchUp(Runnable onChange) {
            long before = changeCount;
            return tasks.inBackground(() -> file.peek().map(json -> new StoreContent(json).table(name, kind.type())))
                    .thenAccept(stored -> {
                        if (changeCount == before
                                && stored.isPresent()
                                && !stored.get().equals(entries)) {
                            entries.clear();
                            entries.putAll(stored.get());
                            entries.keySet().removeIf(usable.negate());
                            onChange.run();
                        }
                    });
        }

        /** Writes only the entries that differ. */
        public void replaceAll(Map<String, T> wanted) {
            List.copyOf(entries.keySet()).stream()
                    .filter(key -> !wanted.containsKey(key))
                    .forEach(this::remove);
            wanted.forEach(this::put);
        }

        public void remove(String key) {
            T before = entries.remove(key);
            if (before != null) {
                change(kind, List.of(name, key), before, null);
            }
        }
    }

    void close() {
        file.close();
    }

    private <T> Optional<T> read(JsonObject parent, List<String> key, Class<T> type) {
        JsonElement json = parent.get(key.get(key.size() - 1));
        Optional<T> value = JsonFile.fromJson(json, type);
        if (value.isEmpty() && json != null && !json.isJsonNull()) {
            file.drop(key);
            writeSoon();
        }
        return value;
    }

    private <T> void change(Kind<T> kind, List<String> key, @Nullable T before, @Nullable T now) {
        changeCount++;
        file.change(
                content -> kind.write(content, key, Optional.ofNullable(before), Optional.ofNullable(now)),
                kind.merge() != null);
        writeSoon();
    }

    private void writeSoon() {
        if (!writeScheduled) {
            writeScheduled = true;
            tasks.after(DELAY, () -> {
                writeScheduled = false;
                Tasks.forget(tasks.inBackground(Executors.callable(file::write)));
            });
        }
    }
}
