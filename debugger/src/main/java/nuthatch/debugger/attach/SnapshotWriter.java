package nuthatch.debugger.attach;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Frame;
import nuthatch.debugger.attach.Messages.SourceInfo;
import nuthatch.debugger.attach.Messages.ThreadInfo;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.attach.Snapshot.Header;
import nuthatch.debugger.inspect.HeldFrame;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;

/** Writes a snapshot at each uncaught throw in a VM of ours, within the same bounds as the agent does in a game's. */
public final class SnapshotWriter implements DebugListener {
    private static final String EXTENSION = ".nutsnap";
    private static final int MOST_PER_RUN = 10;
    private static final int MOST_IN_FOLDER = 50;
    private static final int MOST_BYTES = 32 << 20;
    private static final int MOST_FRAMES = 200;
    private static final int MOST_CHILDREN = 10_000;
    private static final int PAGE = 250;

    private record Place(Prototype function, int position) {}

    private final Vm vm;
    private final String name;
    private final String folder;
    private final Set<Place> places = new HashSet<>();

    /**
     * If a snapshot cannot be written, the VM's output is warned.
     *
     * @param name what the snapshots call the program
     * @param folder is made when the first is written
     */
    public SnapshotWriter(Vm vm, String name, String folder) {
        this.vm = vm;
        this.name = name;
        this.folder = folder;
    }

    /** Has one take the place of the VM's debugger. */
    public static void install(Vm vm, String name, String folder) {
        vm.debugging().attach(new SnapshotWriter(vm, name, folder));
    }

    /** A throw that comes again from the same place, as in every frame, is written once. */
    @Override
    public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
        int level = ValueDescriber.nativesOnTop(fiber);
        if (!caught
                && places.size() < MOST_PER_RUN
                && level < fiber.depth()
                && fiber.frame(level).function() instanceof Closure closure
                && places.add(new Place(closure.prototype(), fiber.frame(level).position()))) {
            vm.debugging().whilePaused(() -> publish(fiber, error.value()));
        }
    }

    private void publish(Fiber fiber, Object thrown) {
        try {
            Path target = Files.createDirectories(Path.of(folder));
            if (isFull(target)) {
                throw new IOException("it holds " + MOST_IN_FOLDER + " already");
            }
            long now = System.currentTimeMillis();
            String file = now + "-" + ProcessHandle.current().pid() + "-" + places.size() + EXTENSION;
            PrivateFiles.publish(target.resolve(file), out -> write(out, fiber, thrown, now));
        } catch (IOException failure) {
            warn(SourceFiles.cause(failure));
        } catch (InvalidPathException impossible) {
            warn("no folder can have that name");
        } catch (OutOfMemoryError full) {
            warn("there is not enough memory");
        }
    }

    private void warn(String cause) {
        vm.output().warn(ByteStrings.fromText("nuthatch: cannot write a snapshot to " + folder + ": " + cause + "\n"));
    }

    private static boolean isFull(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(EXTENSION)).count() >= MOST_IN_FOLDER;
        }
    }

    /** Breadth first, so that what is left out lies farthest from the frames. */
    private void write(Writer out, Fiber fiber, Object thrown, long now) throws IOException {
        ValueDescriber values = ValueDescriber.forSnapshot();
        out.write(SnapshotLines.header(header(values, fiber, thrown, now)));
        long written = 0;
        for (int handle = 1; handle <= values.handleCount() && written < MOST_BYTES; handle++) {
            for (int start = 0; start < MOST_CHILDREN && written < MOST_BYTES; start += PAGE) {
                List<Child> children = values.children(handle, start, PAGE);
                String line = SnapshotLines.page(handle, children);
                out.write(line);
                written += line.length();
                if (children.size() < PAGE) {
                    break;
                }
            }
        }
        out.write(SnapshotLines.END);
    }

    private Header header(ValueDescriber values, Fiber fiber, Object thrown, long now) {
        Value described = values.describe(thrown);
        int innermost = ValueDescriber.nativesOnTop(fiber);
        List<Frame> frames = IntStream.range(innermost, fiber.depth())
                .limit(MOST_FRAMES)
                .mapToObj(level -> values.frame(new HeldFrame(fiber.frame(level)), fiber.rootTable(), List.of()))
                .toList();
        ThreadInfo thread = new ThreadInfo(
                values.addressOf(fiber),
                fiber.equals(vm.mainFiber()) ? "main" : "thread",
                fiber.frame(fiber.depth() - 1).function().name(),
                false);
        List<SourceInfo> sources = IntStream.range(innermost, innermost + frames.size())
                .mapToObj(level -> fiber.frame(level).function())
                .flatMap(function -> function instanceof Closure closure
                        ? Stream.of(closure.prototype().header().source())
                        : Stream.empty())
                .distinct()
                .map(SourceInfo::of)
                .toList();
        return new Header(
                ByteStrings.fromText(name),
                ByteStrings.fromText(Path.of("").toAbsolutePath().toString()),
                now,
                thread.thread(),
                described,
                List.of(thread),
                sources,
                fiber.depth() - innermost,
                frames);
    }
}
