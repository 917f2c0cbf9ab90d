package nuthatch.debugger.lab.capture;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.CallSite;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.event.HostEvent.Faulted;
import nuthatch.debugger.lab.event.HostEvent.Finished;
import nuthatch.debugger.lab.event.HostEvent.Freed;
import nuthatch.debugger.lab.event.HostEvent.HookEntered;
import nuthatch.debugger.lab.event.HostEvent.HookReturned;
import nuthatch.debugger.lab.event.HostEvent.NativeEntered;
import nuthatch.debugger.lab.event.HostEvent.NativeReturned;
import nuthatch.debugger.lab.event.HostEvent.Printed;
import nuthatch.debugger.lab.event.HostEvent.ScriptPaused;
import nuthatch.debugger.lab.event.HostEvent.StatementReached;
import nuthatch.debugger.lab.event.HostEvent.Thrown;
import nuthatch.debugger.lab.event.HostEvent.VmClosing;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.interpreter.CppInterpreter;
import nuthatch.debugger.lab.interpreter.InterpreterObserver;
import nuthatch.debugger.lab.interpreter.PendingCall;
import nuthatch.debugger.lab.interpreter.VmCallback;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.debugger.lab.typing.TypedExpression;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.api.ApiMisuse;
import nuthatch.vm.api.CompilerFunctions;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.ObjectHandle;
import nuthatch.vm.api.ReleaseHook;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;

/** Observes the interpreter, and reports what it does as {@link HostEvent}s, on the interpreter's thread. */
public final class EventRecorder implements InterpreterObserver {
    private final CppInterpreter interpreter;
    private final Consumer<HostEvent> sink;
    private final ValueCapture values = new ValueCapture();
    private final FrameCapture frames = new FrameCapture(values);
    private final Deque<ApiCall> inProgress = new ArrayDeque<>();
    private final IdentityHashMap<TypedExpression.ApiCall, Set<String>> constantArguments = new IdentityHashMap<>();

    /** The VM in which each object was given to {@code sq_addref}, since a handle does not say. */
    private final Map<Object, Integer> owners = new WeakHashMap<>();

    /** For each object that the host holds, the lines of the {@code sq_addref}s that no release has matched yet. */
    private final Map<Object, List<Integer>> addedAt = new HashMap<>();

    /** The sink may block, to pause the run. */
    public EventRecorder(CppInterpreter interpreter, Consumer<HostEvent> sink) {
        this.interpreter = interpreter;
        this.sink = sink;
    }

    /** Reports a debugger's stop if it is in a script, which the interpreter does not see, and copies the program's state. */
    public ProgramSnapshot stopped(Stop stop) {
        var thrown = stop.thrown();
        if (!stop.inHost()) {
            sink.accept(
                    thrown == null
                            ? new ScriptPaused(interpreter.place())
                            : new Thrown(
                                    interpreter.place(),
                                    stop.frame().name(),
                                    thrown.value(),
                                    stop.reason() == Stop.Reason.CAUGHT_THROW));
        }
        return new ProgramCapture(interpreter, values, frames)
                .snapshot(stop.inHost() ? 0 : stop.frame().line(), addedAt);
    }

    @Override
    public void opened(HostVm v) {
        frames.forgetEndedThreads();
        values.opened(v);
    }

    @Override
    public void statement(HostPosition place) {
        sink.accept(new StatementReached(place));
    }

    @Override
    public void beforeCall(PendingCall pending) {
        HostVm v = pending.vm();
        String function = pending.function().name();
        if (v != null && function.equals("sq_close") && !v.isClosed()) {
            sink.accept(new VmClosing(
                    pending.place(), frames.whole(v.fiber().vm().mainFiber().frame(0))));
        }
        FrameSnapshot frame = v == null ? null : frames.current(v.fiber());
        int vm = frame == null ? 0 : frame.thread().vm();
        Map<String, ValueSnapshot> arguments = new HashMap<>();
        Map<String, FrameSnapshot> otherFrames = new HashMap<>();
        pending.values().forEach((name, value) -> {
            arguments.put(name, values.ofArgument(value, vm));
            if (value instanceof HostVm other && !other.equals(v)) {
                otherFrames.put(name, frames.current(other.fiber()));
            } else if (value instanceof ObjectHandle handle && function.startsWith("sq_addref")) {
                owners.put(Values.plain(handle.peek()), vm);
            }
        });
        ApiCall call = new ApiCall(function, siteOf(pending.site()), arguments, frame, otherFrames);
        inProgress.push(call);
        sink.accept(new CallStarted(call));
    }

    private CallSite siteOf(TypedExpression.ApiCall site) {
        Set<String> constants = constantArguments.computeIfAbsent(site, first -> {
            List<ApiFunction.Parameter> parameters = site.function().parameters();
            return IntStream.range(0, parameters.size())
                    .filter(position -> site.arguments().get(position) instanceof TypedExpression.Constant)
                    .mapToObj(position -> parameters.get(position).name())
                    .collect(Collectors.toUnmodifiableSet());
        });
        return new CallSite(site.place(), site.use(), constants, interpreter.callers(), interpreter.isInSnippet());
    }

    @Override
    public void afterCall(PendingCall pending) {
        ApiCall call = inProgress.pop();
        noteReferences(pending);
        if (pending.isMadeToFail() && pending.failed()) {
            sink.accept(new HostEvent.MadeToFail());
        }
        HostVm v = pending.vm();
        FrameSnapshot frame = v == null || v.isClosed() ? null : frames.current(v.fiber(), unmovedSlots(pending, call));
        Map<String, ValueSnapshot> results = new HashMap<>();
        pending.values().forEach((name, value) -> {
            if (!call.arguments().containsKey(name)) {
                results.put(
                        name,
                        values.ofArgument(
                                value, frame == null ? 0 : frame.thread().vm()));
            }
        });
        String errorText =
                v != null && pending.failed() ? ValueText.of(v.fiber().lastError()) : "";
        sink.accept(
                new CallReturned(call, Map.copyOf(results), frame, pending.failed(), pending.isNegative(), errorText));
    }

    private void noteReferences(PendingCall pending) {
        String function = pending.function().name();
        if (!(pending.value("object") instanceof ObjectHandle handle
                && Values.plain(handle.peek()) instanceof HeapObject object)) {
            return;
        }
        if (function.startsWith("sq_addref")) {
            addedAt.computeIfAbsent(object, first -> new ArrayList<>())
                    .add(pending.place().line());
        } else if (function.startsWith("sq_release")) {
            addedAt.computeIfPresent(object, (same, lines) -> {
                lines.remove(lines.size() - 1);
                return lines.isEmpty() ? null : lines;
            });
        }
    }

    /** A call that removes a slot by its index moves all those above it. */
    private static int unmovedSlots(PendingCall pending, ApiCall call) {
        for (StackEffect.Item item : pending.function().effect().before()) {
            if (!item.index().isEmpty()) {
                long index = call.number(item.index());
                return (int) (index < 0 ? Objects.requireNonNull(call.frame()).top() + index : index - 1);
            }
        }
        return Integer.MAX_VALUE;
    }

    @Override
    public void entered(VmCallback callback) {
        String name = callback.routine().name();
        Fiber fiber = callback.vm().fiber();
        if (callback.isNative()) {
            FrameView.Active frame = fiber.frame(0);
            sink.accept(new NativeEntered(
                    name,
                    ValueCapture.arityOf(frame.function()),
                    frames.current(fiber, 0),
                    isErrorHandler(frame),
                    isInErrorHandler()));
            return;
        }
        boolean releases = callback.kind() == ReleaseHook.class;
        HookEntered.Kind kind = callback.kind() == CompilerFunctions.MessageHandler.class
                ? HookEntered.Kind.COMPILER_MESSAGE
                : releases ? HookEntered.Kind.RELEASE : HookEntered.Kind.OTHER;
        ValueSnapshot argument = releases
                ? values.ofArgument(callback.arguments().get(0), values.vmOf(fiber))
                : new ValueSnapshot.Null();
        sink.accept(new HookEntered(
                name, kind, Catalogue.standard().nameOf(callback.kind()), argument, isInErrorHandler()));
    }

    @Override
    public void returning(VmCallback callback, HostPosition place, long result) {
        String name = callback.routine().name();
        Fiber fiber = callback.vm().fiber();
        sink.accept(
                callback.isNative()
                        ? new NativeReturned(name, place, result, frames.current(fiber), isErrorHandler(fiber.frame(0)))
                        : new HookReturned(name, place));
    }

    /** Whether a frame is that of its thread's error handler, called as such. */
    private static boolean isErrorHandler(FrameView.Active frame) {
        return frame.index() > 0
                && frame.isEntry()
                && frame.function().equals(Values.plain(frame.fiber().errorHandler()));
    }

    private boolean isInErrorHandler() {
        for (HostVm v : values.vms()) {
            Fiber fiber = v.fiber().vm().runningFiber();
            for (int level = 0; level < fiber.depth() && !Values.isNull(fiber.errorHandler()); level++) {
                if (isErrorHandler(fiber.frame(level))) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<ValueSnapshot> handles() {
        return interpreter
                .storedValues()
                .filter(ObjectHandle.class::isInstance)
                .map(handle -> ((ObjectHandle) handle).peek())
                .map(object -> values.of(object, owners.getOrDefault(Values.plain(object), -1)))
                .toList();
    }

    @Override
    public void printed(OutputChannel channel, String bytes) {
        sink.accept(new Printed(channel, bytes, isInErrorHandler()));
    }

    @Override
    public void freed(MemoryBlock block) {
        sink.accept(new Freed(block.name()));
    }

    @Override
    public void leaked(HostPosition place, int size, String freer) {
        sink.accept(new HostEvent.Leaked(place, size, freer));
    }

    @Override
    public void finished(HostPosition place) {
        List<FrameSnapshot> open = values.vms().stream()
                .filter(v -> !v.isClosed())
                .map(v -> frames.whole(v.fiber().frame(0)))
                .toList();
        sink.accept(new Finished(place, open, handles()));
    }

    @Override
    public void faulted(HostFault fault, HostPosition place) {
        sink.accept(new Faulted(place, causeOf(fault), String.valueOf(fault.getMessage())));
    }

    private static Faulted.Cause causeOf(HostFault fault) {
        if (fault.getCause() instanceof ApiMisuse misuse) {
            return switch (misuse.kind()) {
                case OUT_OF_RANGE -> Faulted.Cause.INDEX_OUT_OF_RANGE;
                case WRONG_TYPE -> Faulted.Cause.WRONG_TYPE;
                case RELEASED -> Faulted.Cause.USE_AFTER_RELEASE;
                case NOT_ALLOWED -> Faulted.Cause.OTHER;
            };
        }
        return fault.kind() == HostFault.Kind.RELEASED ? Faulted.Cause.USE_AFTER_RELEASE : Faulted.Cause.OTHER;
    }
}
