package nuthatch.debugger.lab.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.PersistentStack;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.event.ProgramSnapshot.ThreadStack;
import nuthatch.debugger.lab.event.ThreadId;
import nuthatch.debugger.lab.event.ThreadState;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot.ObjectRef;
import nuthatch.debugger.lab.event.ValueSnapshot.WellKnown;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The stacks of the host's threads at one point of a recording, with what is in the objects at their tops. */
final class RecordedStacks {
    /** A frame, with the place that it has reached if it is a script's. */
    record RecordedFrame(
            int base,
            CodeOwner owner,
            ValueSnapshot function,
            String name,
            String source,
            int line,
            int parameters,
            Map<Integer, String> variables,
            PersistentStack<ValueSnapshot> slots) {
        RecordedFrame with(PersistentStack<ValueSnapshot> values) {
            return new RecordedFrame(base, owner, function, name, source, line, parameters, variables, values);
        }
    }

    private record RecordedThread(
            ObjectRef value,
            ThreadId id,
            int depth,
            ThreadState state,
            ValueSnapshot lastError,
            NavigableMap<Integer, RecordedFrame> frames) {
        RecordedThread copy() {
            return new RecordedThread(value, id, depth, state, lastError, new TreeMap<>(frames));
        }

        FrameSnapshot snapshot(int at, RecordedFrame frame) {
            return new FrameSnapshot(id, at, frame.base(), frame.owner(), frame.slots(), lastError);
        }
    }

    /** An object. Its members are a byte string, which is decoded only if it is shown. */
    record RecordedObject(long identity, int references, int hidden, String members) {}

    /** So many frames are recorded, besides the host's own. */
    private static final int MOST_FRAMES = 16;

    /** Ten times what a VM lets its stack grow to. */
    private static final int MOST_SLOTS = 1_000_000;

    private static final List<ThreadState> STATES =
            List.of(ThreadState.IDLE, ThreadState.RUNNING, ThreadState.SUSPENDED);
    private static final List<CodeOwner> OWNERS = List.of(CodeOwner.HOST, CodeOwner.SCRIPT, CodeOwner.LIBRARY);

    private final Map<Long, RecordedThread> threads = new HashMap<>();

    /** By the number of each VM that is open. */
    private final Map<Integer, ObjectRef> mainThreads = new TreeMap<>();

    /** The members that came last, by the low bits of the object's identity. */
    private final String[] recentMembers = new String[256];

    RecordedStacks copy() {
        RecordedStacks copy = new RecordedStacks();
        threads.forEach((identity, thread) -> copy.threads.put(identity, thread.copy()));
        copy.mainThreads.putAll(mainThreads);
        System.arraycopy(recentMembers, 0, copy.recentMembers, 0, recentMembers.length);
        return copy;
    }

    /** How many slots it holds, about. */
    long weight() {
        return threads.values().stream()
                .map(thread -> thread.frames().lastEntry())
                .mapToLong(top -> top == null
                        ? 1
                        : 1L + top.getValue().base() + top.getValue().slots().size())
                .sum();
    }

    void readThread(FieldReader fields) {
        ObjectRef value =
                DamagedRecord.unlessPresent(fields.value() instanceof ObjectRef object ? object : null, "a thread");
        ThreadId id = new ThreadId(fields.count(), value.identity());
        int depth = fields.upTo(MOST_SLOTS);
        RecordedThread earlier = threads.get(value.identity());
        NavigableMap<Integer, RecordedFrame> frames = earlier == null ? new TreeMap<>() : earlier.frames();
        frames.tailMap(depth, false).clear();
        threads.put(
                value.identity(), new RecordedThread(value, id, depth, fields.oneOf(STATES), fields.value(), frames));
        if (value.role() == WellKnown.MAIN_THREAD) {
            mainThreads.put(id.vm(), value);
        }
    }

    /** A frame keeps its slots until others are given. */
    void readFrame(FieldReader fields) {
        Map<Integer, RecordedFrame> frames = framesOf(fields.number());
        int depth = fields.upTo(MOST_SLOTS);
        int base = fields.upTo(MOST_SLOTS);
        CodeOwner owner = fields.oneOf(OWNERS);
        ValueSnapshot function = fields.value();
        String name = function instanceof ObjectRef known ? ByteStrings.toText(known.name()) : "";
        RecordedSite code = owner == CodeOwner.HOST ? fields.optionalSite() : null;
        if (name.isEmpty()) {
            name = depth == 0 ? "the host" : code == null ? "(anonymous)" : code.function();
        }
        RecordedFrame earlier = frames.get(depth);
        PersistentStack<ValueSnapshot> slots = earlier == null ? PersistentStack.empty() : earlier.slots();
        frames.put(
                depth,
                owner == CodeOwner.SCRIPT
                        ? new RecordedFrame(
                                base,
                                owner,
                                function,
                                name,
                                ByteStrings.toText(fields.name()),
                                (int) fields.number(),
                                fields.count(),
                                variables(fields),
                                slots)
                        : new RecordedFrame(base, owner, function, name, "", 0, 1, Map.of(), slots));
    }

    private static Map<Integer, String> variables(FieldReader fields) {
        Map<Integer, String> variables = new HashMap<>();
        for (int index = fields.count(); index > 0; index = fields.count()) {
            String name = fields.name();
            // The compiler's own, such as the iterator of a foreach, begin with this sign.
            if (!name.startsWith("@")) {
                variables.putIfAbsent(index, ByteStrings.toText(name));
            }
        }
        return Map.copyOf(variables);
    }

    void readSlots(FieldReader fields) {
        Map<Integer, RecordedFrame> frames = framesOf(fields.number());
        int depth = fields.count();
        RecordedFrame frame = DamagedRecord.unlessPresent(frames.get(depth), "a frame");
        int kept = fields.upTo(frame.slots().size());
        List<ValueSnapshot> values = new ArrayList<>();
        for (int left = fields.upTo(MOST_SLOTS - kept); left > 0; left--) {
            values.add(fields.value());
        }
        frames.put(depth, frame.with(frame.slots().replaceAbove(kept, values)));
    }

    RecordedObject readContents(FieldReader fields) {
        int identity = fields.count();
        // The collector marks an object in the highest bit of its count.
        int references = (int) fields.number() & Integer.MAX_VALUE;
        int hidden = fields.count();
        boolean hasChanged = fields.flag();
        String members = fields.text();
        int place = identity % recentMembers.length;
        if (hasChanged || recentMembers[place] == null) {
            recentMembers[place] = members;
        }
        return new RecordedObject(identity, references, hidden, recentMembers[place]);
    }

    private Map<Integer, RecordedFrame> framesOf(long thread) {
        return DamagedRecord.unlessPresent(threads.get(thread), "a thread").frames();
    }

    void close(int vm) {
        mainThreads.remove(vm);
        threads.values().removeIf(thread -> thread.id().vm() == vm);
    }

    /** Those of the VMs that are open, by their numbers. */
    Map<Integer, ObjectRef> mainThreads() {
        return Collections.unmodifiableMap(mainThreads);
    }

    /** The current frame of a value that is a thread, if it has been recorded. */
    @Nullable
    FrameSnapshot current(@Nullable ValueSnapshot value) {
        RecordedThread thread = value instanceof ObjectRef object ? threads.get(object.identity()) : null;
        RecordedFrame frame = thread == null ? null : thread.frames().get(thread.depth());
        return thread == null || frame == null ? null : thread.snapshot(thread.depth(), frame);
    }

    /** Null if it has not been recorded. */
    @Nullable
    RecordedFrame frame(ThreadId id, int depth) {
        RecordedThread thread = threads.get(id.identity());
        return thread == null || (depth > 0 && depth <= thread.depth() - MOST_FRAMES)
                ? null
                : thread.frames().get(depth);
    }

    Optional<ThreadStack> stackOf(ThreadId id, boolean running) {
        RecordedThread thread = threads.get(id.identity());
        if (thread == null) {
            return Optional.empty();
        }
        List<ProgramSnapshot.Frame> shown = new ArrayList<>();
        thread.frames().forEach((depth, frame) -> {
            if (frame(id, depth) != null) {
                RecordedFrame next = frame(id, depth + 1);
                int callee = next == null ? 0 : next.base() - frame.base();
                shown.add(new ProgramSnapshot.Frame(
                        thread.snapshot(depth, frame), frame.name(), frame.parameters(), frame.variables(), callee));
            }
        });
        int hidden = thread.depth() + 1 - shown.size();
        return shown.isEmpty()
                ? Optional.empty()
                : Optional.of(new ThreadStack(thread.value(), thread.state(), running, List.copyOf(shown), hidden));
    }
}
