package nuthatch.debugger.lab.recording;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.event.ProgramSnapshot.Call;
import nuthatch.debugger.lab.event.ProgramSnapshot.Member;
import nuthatch.debugger.lab.event.ProgramSnapshot.Members;
import nuthatch.debugger.lab.event.ProgramSnapshot.ThreadStack;
import nuthatch.debugger.lab.event.References;
import nuthatch.debugger.lab.event.ThreadId;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot.HostValue;
import nuthatch.debugger.lab.event.ValueSnapshot.Scalar;
import nuthatch.debugger.lab.recording.Activation.OfApi;
import nuthatch.debugger.lab.recording.Activation.OfCallback;
import nuthatch.debugger.lab.recording.EventReader.Pause;
import nuthatch.debugger.lab.recording.RecordedStacks.RecordedFrame;
import nuthatch.debugger.lab.recording.RecordedStacks.RecordedObject;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** Puts together all that a view shows at a step of a recording. */
final class PauseSnapshots {
    private static final int MOST_CALLS = 200;

    private PauseSnapshots() {}

    static ProgramSnapshot of(Pause pause, RecordedStacks stacks, RecordedDefinitions definitions) {
        Map<Long, Members> objects = new HashMap<>();
        Map<Long, References> references = new HashMap<>();
        for (RecordedObject object : pause.objects()) {
            objects.put(object.identity(), membersOf(object, definitions));
            references.put(object.identity(), new References(object.references(), List.of()));
        }
        return new ProgramSnapshot(
                threads(pause, stacks),
                Map.copyOf(objects),
                calls(pause, stacks),
                List.of(),
                Map.copyOf(references),
                List.of());
    }

    /** The VM's own thread, and those that calls in progress are using. Any other may have changed or gone unseen. */
    private static List<ThreadStack> threads(Pause pause, RecordedStacks stacks) {
        List<FrameSnapshot> frames = new ArrayList<>();
        Optional.ofNullable(stacks.current(stacks.mainThreads().get(pause.vm())))
                .ifPresent(frames::add);
        ThreadId running = frames.isEmpty() ? null : frames.get(0).thread();
        for (Activation activation : pause.activations()) {
            FrameSnapshot frame = activation.frame();
            if (frame != null) {
                frames.add(frame);
                running = activation instanceof OfCallback ? frame.thread() : running;
            }
            if (activation instanceof OfApi api) {
                frames.addAll(api.decoder().call().otherFrames().values());
            }
        }
        ThreadId innermost = running;
        return frames.stream()
                .map(FrameSnapshot::thread)
                .distinct()
                .flatMap(thread -> stacks.stackOf(thread, thread.equals(innermost)).stream())
                .toList();
    }

    /** The host's functions, with those of scripts and of the library where they have led to a native. */
    private static List<Call> calls(Pause pause, RecordedStacks stacks) {
        List<Call> calls = new ArrayList<>();
        Deque<OfCallback> callbacks = new ArrayDeque<>();
        for (Activation activation : pause.activations()) {
            if (activation instanceof OfCallback callback) {
                callbacks.push(callback);
            }
        }
        for (RecordedSite site = pause.site(); site != null && calls.size() < MOST_CALLS; site = site.caller()) {
            HostPosition place = site.place();
            CodeOwner owner = site.isUsers() ? CodeOwner.HOST : CodeOwner.LIBRARY;
            calls.add(new Call(
                    owner, site.function(), place.file(), place.file().isEmpty() ? 0 : place.line(), List.of()));
            while (!callbacks.isEmpty()
                    && Objects.equals(callbacks.element().site().caller(), site.caller())) {
                addCallers(calls, callbacks.pop().frame(), stacks);
            }
        }
        return List.copyOf(calls);
    }

    private static void addCallers(List<Call> calls, @Nullable FrameSnapshot callee, RecordedStacks stacks) {
        for (int depth = callee == null ? 0 : callee.depth() - 1; callee != null && depth > 0; depth--) {
            RecordedFrame frame = stacks.frame(callee.thread(), depth);
            if (frame == null || frame.owner() == CodeOwner.HOST) {
                return;
            }
            calls.add(new Call(frame.owner(), frame.name(), frame.source(), frame.line(), List.of()));
        }
    }

    private static Members membersOf(RecordedObject object, RecordedDefinitions definitions) {
        FieldReader fields = new FieldReader(ByteBuffer.wrap(ByteStrings.toBytes(object.members())), definitions);
        List<Member> members = new ArrayList<>();
        try {
            while (fields.hasMore()) {
                String name = nameOf(fields.value());
                ValueSnapshot value = fields.optionalValue();
                members.add(new Member(name, value == null ? new HostValue("", "in the host's memory") : value));
            }
        } catch (DamagedRecord damage) {
            members.add(new Member("(damaged)", new HostValue("", String.valueOf(damage.getMessage()))));
        }
        return new Members(List.copyOf(members), object.hidden());
    }

    private static String nameOf(ValueSnapshot key) {
        if (key instanceof Scalar scalar && scalar.value() instanceof String name) {
            return ValueFormatter.inMessage(name);
        }
        return key instanceof HostValue words ? words.text() : "[" + Wording.of(key) + "]";
    }
}
