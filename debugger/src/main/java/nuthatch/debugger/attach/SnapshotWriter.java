package nuthatch.debugger.attach;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Frame;
import nuthatch.debugger.attach.Messages.SourceInfo;
import nuthatch.debugger.attach.Messages.ThreadInfo;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.attach.Snapshot.Header;
import nuthatch.debugger.attach.ValueDescriber.Slot;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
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
    private final Map<String, Long> loadTimes = new HashMap<>();

    private SnapshotWriter(Vm vm, String name, String folder) {
        this.vm = vm;
        this.name = name;
        this.folder = folder;
    }

    /**
     * Takes the place of the VM's debugger. If a snapshot cannot be written, the VM's output is warned.
     *
     * @param name what the snapshots call the program
     * @param folder is made when the first is written
     */
    public static void install(Vm vm, String name, String folder) {
        vm.debugging().attach(new SnapshotWriter(vm, name, folder));
    }

    @Override
    public void onCompiled(CompilationUnit unit) {
        loadTimes.put(unit.topLevel().header().source().name(), System.currentTimeMillis());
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
            // Only the user can read a temporary file.
            Path draft = Files.createTempFile(target, ".", null);
            try {
                try (Writer out = Files.newBufferedWriter(draft, US_ASCII)) {
                    write(out, fiber, thrown, now);
                }
                String file = now + "-" + ProcessHandle.current().pid() + "-" + places.size() + EXTENSION;
                Files.move(draft, target.resolve(file), ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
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
        ValueDescriber values = new ValueDescriber();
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
                .mapToObj(level -> frame(values, fiber.frame(level)))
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
                .map(source -> SourceInfo.of(source, loadTimes.getOrDefault(source.name(), 0L)))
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

    private static Frame frame(ValueDescriber values, FrameView.Active frame) {
        Map<Integer, String> names = new HashMap<>(Map.of(0, "this"));
        frame.locals().stream()
                .filter(local -> !local.isHidden())
                .forEach(local -> names.putIfAbsent(local.register(), local.name()));
        List<Slot> slots = new ArrayList<>();
        List<Slot> locals = new ArrayList<>();
        for (int register = 0; register < frame.size(); register++) {
            Slot slot = Slot.named(names.getOrDefault(register, ""), frame.get(register), frame.cell(register));
            slots.add(slot);
            if (register == 0 ? !Values.isNull(slot.value()) : names.containsKey(register)) {
                locals.add(slot);
            }
        }
        Closure script = frame.function() instanceof Closure closure ? closure : null;
        return new Frame(
                frame.function().name(),
                script == null ? null : frame.sourceName(),
                Math.max(0, frame.line()),
                values.scope(locals),
                values.scope(script == null ? List.of() : ValueDescriber.freeVariablesOf(script)),
                values.scope(slots),
                values.describe(frame.fiber().rootTable()));
    }
}
