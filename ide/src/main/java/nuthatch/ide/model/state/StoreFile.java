package nuthatch.ide.model.state;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import nuthatch.ide.model.disk.IoErrorMessages;
import org.jspecify.annotations.Nullable;

/** The disk's side of a store. Any thread may use it. No failure is thrown: each is told, once. */
final class StoreFile {
    private final JsonFile file;
    private final Consumer<String> tell;
    private final Queue<Change> pending = new ConcurrentLinkedQueue<>();
    private final Queue<String> dropped = new ConcurrentLinkedQueue<>();
    private @Nullable IOException failure;
    private boolean closed;

    /** @param isWork whether it is something that the user has made, and not just where they had got to */
    private record Change(Consumer<StoreContent> edit, boolean isWork) {}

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

    /** What the file holds with every change written. Empty if that cannot be known now, of which nothing is told. */
    synchronized Optional<JsonObject> peek() {
        try {
            return pending.isEmpty() ? Optional.of(file.read().orElseGet(JsonObject::new)) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Never waits. */
    void change(Consumer<StoreContent> edit, boolean isWork) {
        pending.add(new Change(edit, isWork));
    }

    /** Removes a value that cannot be read, once a copy of the file has been set aside. Never waits. */
    void drop(List<String> key) {
        dropped.add(String.join(": ", key));
        change(content -> content.set(key, Optional.empty()), false);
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
                JsonObject json = readOrSetAside();
                var content = new StoreContent(json);
                changes.forEach(change -> change.edit().accept(content));
                file.write(json);
                content.notices().forEach(tell);
            }
            changes.forEach(written -> pending.remove());
            failure = null;
        } catch (IOException e) {
            fail(e);
        }
    }

    /** Tries to write, and says why if that leaves some of the user's work unwritten. */
    synchronized Optional<String> flush() {
        write();
        return Optional.ofNullable(failure)
                .filter(cause -> pending.stream().anyMatch(Change::isWork))
                .map(cause -> "Nuthatch cannot write %s. %s".formatted(file.path(), IoErrorMessages.of(cause)));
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

    private void fail(IOException cause) {
        if (failure == null) {
            tell.accept("Nuthatch cannot use %s. %s Until it can, what belongs there is forgotten when you quit."
                    .formatted(file.path(), IoErrorMessages.of(cause)));
        }
        failure = cause;
    }
}
