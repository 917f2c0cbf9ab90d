package nuthatch.ide.model.state;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.ide.model.disk.IoErrorMessages;
import org.jspecify.annotations.Nullable;

/**
 * Files that last only while their instance needs them, so that any left over are from one that died. An instance's
 * files start with its id, and it holds a lock that the system releases however the process ends. Any thread may use this.
 */
public final class Drafts {
    private static final Pattern NAME = Pattern.compile("([0-9a-f-]{36})\\.(\\d+\\.json|lock)");

    private final Path folder;
    private final Consumer<String> tell;
    private final String instance = UUID.randomUUID().toString();
    private final AtomicInteger lastId = new AtomicInteger();
    /** What each file is to hold, or empty if it is to go. */
    private final Map<Integer, Optional<Supplier<?>>> pending = new ConcurrentHashMap<>();

    private @Nullable FileChannel lock;
    private boolean failing;
    private boolean closed;

    Drafts(Path folder, Consumer<String> tell) {
        this.folder = folder;
        this.tell = tell;
    }

    public Path folder() {
        return folder;
    }

    public int newId() {
        return lastId.incrementAndGet();
    }

    /** Takes effect at the next {@link #write}, which is also when the content is asked for. */
    public void put(int id, Supplier<?> content) {
        pending.put(id, Optional.of(content));
    }

    /** Waits until the content is on the disk. A failure is the caller's to tell. */
    public synchronized void putNow(int id, Object content) throws IOException {
        if (closed) {
            throw new IOException("Nuthatch is quitting.");
        }
        write(file(id), Optional.of(() -> content));
    }

    /** Takes effect at the next {@link #write}. */
    public void remove(int id) {
        pending.put(id, Optional.empty());
    }

    /** Waits for the disk. A failure is told, and what it held up waits for the next try. */
    public synchronized void write() {
        if (closed) {
            return;
        }
        IOException failure = null;
        for (var change : new TreeMap<>(pending).entrySet()) {
            try {
                write(file(change.getKey()), change.getValue());
                pending.remove(change.getKey(), change.getValue());
            } catch (IOException e) {
                failure = e;
            } catch (RuntimeException fault) {
                // A fault in one must not keep the others from the disk.
                failure = new IOException(fault.toString(), fault);
            }
        }
        if (failure != null && !failing) {
            tell.accept("Nuthatch cannot keep a copy of unsaved text in %s. %s A crash would lose it, so save often."
                    .formatted(folder, IoErrorMessages.of(failure)));
        }
        failing = failure != null;
    }

    /** Takes over the files of instances that have died, and answers with what they hold, by their new ids. Waits for the disk. */
    public synchronized <T> Map<Integer, T> adopt(Class<T> type) {
        var adopted = new TreeMap<Integer, T>();
        if (closed || !Files.isDirectory(folder)) {
            return adopted;
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path path : files.sorted().toList()) {
                Matcher name = NAME.matcher(String.valueOf(path.getFileName()));
                if (name.matches()
                        && !name.group(1).equals(instance)
                        && hasDied(name.group(1))
                        && !name.group(2).equals("lock")) {
                    adopt(path, type, adopted);
                }
            }
        } catch (IOException e) {
            tell.accept("Nuthatch cannot look for unsaved text in %s. %s".formatted(folder, IoErrorMessages.of(e)));
        }
        return adopted;
    }

    /** Files that have not been removed are left for the next instance. */
    synchronized void close() {
        write();
        closed = true;
        try {
            if (lock != null) {
                lock.close();
                Files.deleteIfExists(lockFile(instance));
            }
        } catch (IOException e) {
            // It is empty, and the end of the process releases it.
        }
    }

    private void write(Path path, Optional<Supplier<?>> content) throws IOException {
        if (content.isPresent()) {
            takeLock();
            new JsonFile(path).write(JsonFile.toJson(content.get().get()).getAsJsonObject());
        } else if (lock != null) {
            Files.deleteIfExists(path);
        }
    }

    private <T> void adopt(Path path, Class<T> type, Map<Integer, T> adopted) throws IOException {
        int id = newId();
        takeLock();
        try {
            // Of two instances that start together, only one can rename it.
            Files.move(path, file(id), StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException taken) {
            return;
        }
        var file = new JsonFile(file(id));
        try {
            adopted.put(
                    id,
                    file.read()
                            .flatMap(json -> JsonFile.fromJson(json, type))
                            .orElseThrow(() -> new JsonFile.Damaged("A part is missing.")));
        } catch (JsonFile.Damaged e) {
            tell.accept("A copy of unsaved text is damaged. %s What is left of it is in %s."
                    .formatted(e.getMessage(), file.setAside()));
        } catch (IOException e) {
            tell.accept("The unsaved text in %s cannot be read. %s".formatted(file.path(), IoErrorMessages.of(e)));
        }
    }

    /** If so, its lock is deleted. */
    private boolean hasDied(String other) throws IOException {
        try (FileChannel theirs = FileChannel.open(lockFile(other), StandardOpenOption.WRITE)) {
            if (theirs.tryLock() == null) {
                return false;
            }
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        } catch (NoSuchFileException e) {
            return true;
        }
        Files.deleteIfExists(lockFile(other));
        return true;
    }

    /** Before any file is this instance's, so that none is ever seen without it. */
    private void takeLock() throws IOException {
        Folders.create(folder);
        if (lock == null) {
            FileChannel channel =
                    FileChannel.open(lockFile(instance), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock = channel;
            channel.lock();
        }
    }

    private Path lockFile(String owner) {
        return folder.resolve(owner + ".lock");
    }

    private Path file(int id) {
        return folder.resolve(instance + "." + id + ".json");
    }
}
