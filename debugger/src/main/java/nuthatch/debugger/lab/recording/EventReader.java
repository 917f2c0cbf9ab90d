package nuthatch.debugger.lab.recording;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import nuthatch.debugger.lab.event.Arity;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.event.HostEvent.Faulted;
import nuthatch.debugger.lab.event.HostEvent.Finished;
import nuthatch.debugger.lab.event.HostEvent.HookEntered;
import nuthatch.debugger.lab.event.HostEvent.HookReturned;
import nuthatch.debugger.lab.event.HostEvent.NativeEntered;
import nuthatch.debugger.lab.event.HostEvent.NativeReturned;
import nuthatch.debugger.lab.event.HostEvent.Printed;
import nuthatch.debugger.lab.event.HostEvent.VmClosing;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.event.PersistentStack;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot.ObjectRef;
import nuthatch.debugger.lab.recording.Activation.OfApi;
import nuthatch.debugger.lab.recording.Activation.OfCallback;
import nuthatch.debugger.lab.recording.BlockReader.Block;
import nuthatch.debugger.lab.recording.RecordedStacks.RecordedFrame;
import nuthatch.debugger.lab.recording.RecordedStacks.RecordedObject;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recording from one step to the next, as {@link HostEvent}s. Each event belongs to a VM. Those of one VM nest, while
 * those of several may be mixed in any way, since the host may have a thread for each.
 */
final class EventReader {
    interface Sink {
        void accept(int vm, HostEvent event);
    }

    /**
     * Where the reader stands.
     *
     * @param activations those of the VM, the outermost first; the last is the call that is about to be made, or the
     *     callback that returns
     * @param objects those at the top of the current frame
     */
    record Pause(
            int step,
            int vm,
            RecordedSite site,
            PersistentStack<Activation> activations,
            List<RecordedObject> objects,
            boolean isLast) {
        UserLine line() {
            return site.line();
        }

        @Nullable
        Activation innermost() {
            return activations.isEmpty() ? null : activations.get(activations.size() - 1);
        }

        /** Whether its line begins here, as it does in each round of a loop. */
        boolean beginsRound() {
            return !isLast && innermost() instanceof OfApi && site.equals(line().firstCall);
        }

        /** Where in the file each callback in progress was entered. */
        LongStream entries() {
            return activations.stream()
                    .filter(OfCallback.class::isInstance)
                    .mapToLong(callback -> ((OfCallback) callback).entry());
        }

        int callbacks() {
            return (int) entries().count();
        }
    }

    private enum RecordKind {
        NAME,
        SOURCE,
        SITE,
        THREAD,
        FRAME,
        SLOTS,
        CONTENTS,
        CALL,
        RETURN,
        ENTER,
        LEAVE,
        OUTPUT,
        END
    }

    /** The kinds of callback, each named after its type in the API. */
    private enum CallbackType {
        SQFUNCTION,
        SQRELEASEHOOK,
        SQCOMPILERERROR,
        SQ_COMPILER_DIAG_CB,
        SQDEBUGHOOK,
        SQPRINTFUNCTION
    }

    private static final List<RecordKind> RECORDS = List.of(RecordKind.values());
    private static final List<CallbackType> CALLBACKS = List.of(CallbackType.values());
    private static final List<OutputChannel> CHANNELS = List.of(OutputChannel.OUTPUT, OutputChannel.ERRORS);
    private static final List<String> ENDINGS = List.of(
            "",
            "The recording ends here, since it has reached its limit. NUTHATCH_RECORDING_MB sets that of its size.",
            "The recording ends here, since the host has more natives or hooks than the recorder was built for. Compile"
                    + " that with a larger NUTHATCH_RECORDER_NATIVES.");
    private static final int MOST_ACTIVATIONS = 100_000;

    private final BlockReader blocks;
    private final RecordedDefinitions definitions;
    private final RecordedStacks stacks;
    private final Map<Integer, PersistentStack<Activation>> activations = new HashMap<>();
    private final List<RecordedObject> objects = new ArrayList<>();
    private long offset;
    private @Nullable Pause pause;

    /** Why the recorder has stopped: empty if the host has exited, and null if it has not said. */
    private @Nullable String ending;

    /** Static objects can still use the API, and crash, after the recorder has heard of the exit. */
    private boolean endsInCall;

    EventReader(BlockReader blocks, RecordedDefinitions definitions, long firstBlock) {
        this(blocks, definitions, new RecordedStacks(), firstBlock);
    }

    private EventReader(BlockReader blocks, RecordedDefinitions definitions, RecordedStacks stacks, long offset) {
        this.blocks = blocks;
        this.definitions = definitions;
        this.stacks = stacks;
        this.offset = offset;
    }

    EventReader copy() {
        EventReader copy = new EventReader(blocks, definitions, stacks.copy(), offset);
        copy.activations.putAll(activations);
        copy.pause = pause;
        copy.ending = ending;
        copy.endsInCall = endsInCall;
        return copy;
    }

    RecordedStacks stacks() {
        return stacks;
    }

    Pause pause() {
        return Objects.requireNonNull(pause);
    }

    /** -1 before the first. */
    int step() {
        return pause == null ? -1 : pause.step();
    }

    boolean isAtEnd() {
        return pause != null && pause.isLast();
    }

    /** At the end, why the recording is not whole; empty if it is. */
    String problem() {
        return Objects.requireNonNullElse(ending, "");
    }

    /** Whether more events of a VM are to be expected. */
    boolean isInUse(int vm) {
        return activations.containsKey(vm) || stacks.mainThreads().containsKey(vm);
    }

    /** Goes to the next step. The last one is the end, or says why the rest cannot be read. */
    Pause advance(Sink sink) throws IOException {
        int from = step();
        try {
            while (step() == from) {
                Block block = blocks.blockAt(offset);
                if (block == null) {
                    finish(offset < blocks.size() ? "The recording is cut off here." : endingInWords(), sink);
                } else {
                    read(block, sink);
                    offset = block.next();
                }
            }
        } catch (DamagedRecord damage) {
            blocks.markDamaged(offset, damage);
            finish("The recording is damaged from byte " + offset + " on, where " + damage.getMessage() + ".", sink);
        }
        return pause();
    }

    private String endingInWords() {
        if (ending != null && !endsInCall) {
            return ending;
        }
        PersistentStack<Activation> open = activationsOf(pause == null ? 0 : pause.vm());
        String where = open.isEmpty()
                ? "after this call"
                : open.get(open.size() - 1) instanceof OfApi api
                        ? "inside `" + api.decoder().call().function() + "`"
                        : "inside `" + ((OfCallback) open.get(open.size() - 1)).name() + "`";
        return "The recording stops " + where + ". The host has crashed or been killed there, or was still running.";
    }

    private void finish(String problem, Sink sink) throws IOException {
        if (pause == null) {
            throw new IOException("it holds no call of the API" + (ending == null ? " that can be read" : ""));
        }
        ending = problem;
        int vm = pause.vm();
        PersistentStack<Activation> open = activationsOf(vm);
        OfApi running = !open.isEmpty() && open.get(open.size() - 1) instanceof OfApi api ? api : null;
        RecordedSite site = running == null ? pause.site() : running.site();
        HostPosition place =
                running == null ? site.line().place : running.decoder().call().place();
        if (problem.isEmpty()) {
            stacks.mainThreads().keySet().stream()
                    .filter(other -> other != vm)
                    .forEach(other -> sink.accept(other, finished(other, place)));
            sink.accept(vm, finished(vm, place));
        } else {
            sink.accept(vm, new Faulted(place, Faulted.Cause.OTHER, problem));
        }
        pause = new Pause(pause.step() + 1, vm, site, open, List.of(), true);
    }

    private Finished finished(int vm, HostPosition place) {
        FrameSnapshot frame = stacks.current(stacks.mainThreads().get(vm));
        return new Finished(place, frame == null ? List.of() : List.of(frame), null);
    }

    private void read(Block block, Sink sink) throws IOException {
        FieldReader fields = new FieldReader(block.records(), definitions);
        while (fields.hasMore()) {
            RecordKind kind = fields.oneOf(RECORDS);
            switch (kind) {
                case NAME -> definitions.readName(fields, block.start());
                case SOURCE -> definitions.readSource(fields, block.start());
                case SITE -> definitions.readSite(fields, block.start());
                case THREAD -> stacks.readThread(fields);
                case FRAME -> stacks.readFrame(fields);
                case SLOTS -> stacks.readSlots(fields);
                case CONTENTS -> objects.add(stacks.readContents(fields));
                case CALL -> call(fields.count(), fields, sink);
                case RETURN -> callReturns(fields.count(), fields, sink);
                case ENTER -> enter(fields.count(), fields, sink);
                case LEAVE -> leave(fields.count(), fields.signedNumber(), sink);
                case OUTPUT -> output(fields.count(), fields, sink);
                case END -> ending = fields.oneOf(ENDINGS);
            }
            // An event is the last record of its block.
            if (kind.compareTo(RecordKind.CALL) >= 0) {
                objects.clear();
                endsInCall = kind == RecordKind.CALL;
                return;
            }
        }
    }

    private void call(int vm, FieldReader fields, Sink sink) throws IOException {
        CallDecoder decoder = new CallDecoder(fields, stacks);
        push(vm, new OfApi(decoder));
        sink.accept(vm, new CallStarted(decoder.call()));
        pauseAt(vm, decoder.site());
    }

    private void callReturns(int vm, FieldReader fields, Sink sink) {
        CallDecoder decoder = innermost(vm, OfApi.class).decoder();
        CallReturned event = decoder.readReturn(fields, stacks);
        FrameSnapshot before = decoder.call().frame();
        if (decoder.closes() && before != null) {
            // Only now is it known which references are left, since release hooks give some back during the call.
            sink.accept(vm, new VmClosing(decoder.call().place(), before));
            stacks.close(vm);
        }
        pop(vm);
        sink.accept(vm, event);
    }

    private void enter(int vm, FieldReader fields, Sink sink) {
        CallbackType type = fields.oneOf(CALLBACKS);
        RecordedSite site = fields.site();
        boolean isErrorHandler = fields.flag();
        boolean inErrorHandler = fields.flag();
        ValueSnapshot argument = fields.value();
        if (type != CallbackType.SQFUNCTION) {
            HookEntered.Kind kind = switch (type) {
                case SQRELEASEHOOK -> HookEntered.Kind.RELEASE;
                case SQCOMPILERERROR -> HookEntered.Kind.COMPILER_MESSAGE;
                default -> HookEntered.Kind.OTHER;
            };
            push(vm, new OfCallback(offset, site, site.function(), argument, null, false));
            sink.accept(vm, new HookEntered(site.function(), kind, type.name(), argument, inErrorHandler));
            return;
        }
        FrameSnapshot frame = DamagedRecord.unlessPresent(stacks.current(argument), "a frame");
        RecordedFrame own = DamagedRecord.unlessPresent(stacks.frame(frame.thread(), frame.depth()), "a frame");
        // A lambda, or a function that a library makes from a template, is better known by its closure's name.
        String name = site.isUsers() && !site.function().equals(CppNames.LAMBDA) ? site.function() : own.name();
        Arity arity = own.function() instanceof ObjectRef closure ? closure.arity() : Arity.ANY;
        push(vm, new OfCallback(offset, site, name, argument, frame, isErrorHandler));
        sink.accept(vm, new NativeEntered(name, arity, frame, isErrorHandler, inErrorHandler));
    }

    private void leave(int vm, long result, Sink sink) throws IOException {
        OfCallback callback = innermost(vm, OfCallback.class);
        RecordedSite site = callback.site().returnOf(result);
        HostPosition place = site.line().place;
        if (callback.frame() == null) {
            sink.accept(vm, new HookReturned(callback.name(), place));
        } else {
            FrameSnapshot frame = DamagedRecord.unlessPresent(stacks.current(callback.argument()), "a frame");
            sink.accept(vm, new NativeReturned(callback.name(), place, result, frame, callback.isErrorHandler()));
        }
        pauseAt(vm, site);
        pop(vm);
    }

    private static void output(int vm, FieldReader fields, Sink sink) {
        OutputChannel channel = fields.oneOf(CHANNELS);
        boolean inErrorHandler = fields.flag();
        sink.accept(vm, new Printed(channel, fields.text(), inErrorHandler));
    }

    private void pauseAt(int vm, RecordedSite site) {
        pause = new Pause(step() + 1, vm, site, activationsOf(vm), List.copyOf(objects), false);
    }

    private PersistentStack<Activation> activationsOf(int vm) {
        return activations.getOrDefault(vm, PersistentStack.empty());
    }

    private void push(int vm, Activation activation) {
        if (activationsOf(vm).size() == MOST_ACTIVATIONS) {
            throw new DamagedRecord("calls nest too deeply");
        }
        activations.put(vm, activationsOf(vm).push(activation));
    }

    private void pop(int vm) {
        activations.computeIfPresent(
                vm, (same, open) -> open.size() == 1 ? null : open.replaceAbove(open.size() - 1, List.of()));
    }

    private <T extends Activation> T innermost(int vm, Class<T> kind) {
        PersistentStack<Activation> open = activationsOf(vm);
        if (open.isEmpty() || !kind.isInstance(open.get(open.size() - 1))) {
            throw new DamagedRecord("calls do not nest, as after a `longjmp` or when two threads use one VM at once");
        }
        return kind.cast(open.get(open.size() - 1));
    }
}
