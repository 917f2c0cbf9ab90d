package nuthatch.ide.state;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import nuthatch.ide.disk.Reasons;

/** The disk's side of a store. Any thread may use it. No failure is thrown: each is told, once. */
final class StoreFile {
    private final JsonFile file;
    private final Consumer<String> tell;
    private final Queue<Change> pending = new ConcurrentLinkedQueue<>();
    private final Queue<String> dropped = new ConcurrentLinkedQueue<>();
    private boolean failing;
    private boolean closed;

    /** A key is a name, or a table's name and a key in it. JSON's null removes. */
    private record Change(List<String> key, JsonElement value) {
        void applyTo(JsonObject content) {
            JsonObject parent = content;
            if (key.size() > 1) {
                parent = content.get(key.get(0)) instanceof JsonObject table ? table : new JsonObject();
                content.add(key.get(0), parent);
            }
            // Gson leaves nulls out as it writes.
            parent.add(key.get(key.size() - 1), value);
        }
    }

    StoreFile(Path path, Consumer<String> tell) {
        this.file = new JsonFile(path);
        this.tell = tell;
    }

    synchronized JsonObject load() {
        try {
            return readOrSetAside();
        } catch (IOException e) {
            fail(e);
            return new JsonObject();
        }
    }

    /** Never waits. */
    void change(List<String> key, JsonElement value) {
        pending.add(new Change(key, value));
    }

    /** Removes a value that cannot be read, once a copy of the file has been set aside. Never waits. */
    void drop(List<String> key) {
        dropped.add(String.join(": ", key));
        change(key, JsonNull.INSTANCE);
    }

    /** Changes that cannot be written wait for the next try. */
    synchronized void write() {
        List<Change> changes = List.copyOf(pending);
        if (closed || changes.isEmpty()) {
            return;
        }
        try {
            Folders.create(requireNonNull(file.path().getParent()));
            try (FileChannel turn = FileChannel.open(
                    Path.of(file.path() + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                // Closing the channel releases it.
                turn.lock();
                keepCopyOfDropped();
                JsonObject content = readOrSetAside();
                changes.forEach(change -> change.applyTo(content));
                file.write(content);
            }
            changes.forEach(written -> pending.remove());
            failing = false;
        } catch (IOException e) {
            fail(e);
        }
    }

    synchronized void close() {
        write();
        closed = true;
    }

    private void keepCopyOfDropped() throws IOException {
        if (!dropped.isEmpty() && Files.exists(file.path())) {
            tell.accept("Nuthatch could not read “%s” in %s, and has reset it. The file as it was is now %s."
                    .formatted(String.join("”, “", dropped), file.path().getFileName(), file.copyAside()));
        }
        dropped.clear();
    }

    private JsonObject readOrSetAside() throws IOException {
        try {
            return file.read().orElseGet(JsonObject::new);
        } catch (JsonFile.Damaged e) {
            tell.accept("%s is damaged, so Nuthatch has gone on without it. %s It is now %s."
                    .formatted(file.path().getFileName(), e.getMessage(), file.setAside()));
            return new JsonObject();
        }
    }

    private void fail(IOException failure) {
        if (!failing) {
            tell.accept("Nuthatch cannot use %s. %s Until it can, what belongs there is forgotten when you quit."
                    .formatted(file.path(), Reasons.of(failure)));
        }
        failing = true;
    }
}
