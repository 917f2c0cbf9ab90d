package nuthatch.debugger.lab.capture;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.event.ProgramSnapshot.Call;
import nuthatch.debugger.lab.event.ProgramSnapshot.Frame;
import nuthatch.debugger.lab.event.ProgramSnapshot.Member;
import nuthatch.debugger.lab.event.ProgramSnapshot.ThreadStack;
import nuthatch.debugger.lab.event.References;
import nuthatch.debugger.lab.event.ThreadState;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.interpreter.ActivationRecord;
import nuthatch.debugger.lab.interpreter.CppInterpreter;
import nuthatch.debugger.lab.interpreter.Marshaller;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.debugger.lab.typing.CppVariable;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.vm.api.HostNative;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.syntax.ByteStrings;

/** Makes one {@link ProgramSnapshot} of a paused run. It changes nothing. */
final class ProgramCapture {
    private static final int MOST_FRAMES = 40;
    private static final int MOST_CALLS = 200;

    private final CppInterpreter interpreter;
    private final ValueCapture values;
    private final FrameCapture frames;
    private final HeapCapture heap;

    ProgramCapture(CppInterpreter interpreter, ValueCapture values, FrameCapture frames) {
        this.interpreter = interpreter;
        this.values = values;
        this.frames = frames;
        heap = new HeapCapture(values);
    }

    /**
     * Copies the state.
     *
     * @param scriptLine the one that the debugger shows, if it has paused in a script; else 0
     * @param addedAt the lines of the {@code sq_addref}s that hold each object
     */
    ProgramSnapshot snapshot(int scriptLine, Map<Object, List<Integer>> addedAt) {
        List<ThreadStack> threads = values.vms().stream()
                .filter(v -> !v.isClosed())
                .flatMap(this::threadsOf)
                .map(this::stackOf)
                .toList();
        List<ReferenceCapture> searches = new ArrayList<>();
        List<ValueSnapshot> unreachable = new ArrayList<>();
        values.vms().stream().filter(v -> !v.isClosed()).forEach(v -> {
            ReferenceCapture search = new ReferenceCapture(values, v, addedAt, scriptLine > 0);
            searches.add(search);
            for (HeapObject object : search.unreachable()) {
                heap.include(object, values.vmOf(v.fiber()));
                unreachable.add(values.of(object, values.vmOf(v.fiber())));
            }
        });
        Map<Long, ProgramSnapshot.Members> objects = heap.open();
        Map<Long, References> references = new HashMap<>();
        searches.forEach(search -> references.putAll(search.of(heap.included())));
        return new ProgramSnapshot(
                threads,
                objects,
                calls(scriptLine),
                variables(interpreter.statics(), Integer.MAX_VALUE),
                Map.copyOf(references),
                List.copyOf(unreachable));
    }

    private Stream<Fiber> threadsOf(HostVm v) {
        Stream<Fiber> used =
                frames.threads().filter(thread -> thread.vm().equals(v.fiber().vm()));
        return Stream.concat(Stream.concat(Stream.of(v.fiber()), used), running(v))
                .distinct();
    }

    /** The threads that are running one another, the innermost first. */
    private static Stream<Fiber> running(HostVm v) {
        return Stream.iterate(v.fiber().vm().runningFiber(), Objects::nonNull, Fiber::parent);
    }

    private ThreadStack stackOf(Fiber fiber) {
        int vm = values.vmOf(fiber);
        int hidden = Math.max(0, fiber.depth() - MOST_FRAMES);
        List<Frame> shown = IntStream.concat(IntStream.of(0), IntStream.rangeClosed(hidden + 1, fiber.depth()))
                .mapToObj(index -> frame(new FrameView.Active(fiber, index), vm))
                .toList();
        heap.include(fiber, vm);
        heap.include(fiber.lastError(), vm);
        ThreadState state = switch (fiber.state()) {
            case IDLE -> ThreadState.IDLE;
            case RUNNING -> ThreadState.RUNNING;
            case SUSPENDED -> ThreadState.SUSPENDED;
        };
        return new ThreadStack(
                values.of(fiber, vm), state, fiber.equals(fiber.vm().runningFiber()), shown, hidden);
    }

    private Frame frame(FrameView.Active frame, int vm) {
        IntStream.range(Math.max(0, frame.size() - ProgramSnapshot.VISIBLE_SLOTS), frame.size())
                .forEach(register -> heap.include(frame.get(register), vm));
        Map<Integer, String> variables = frame.locals().stream()
                .filter(local -> !local.isHidden())
                .collect(Collectors.toUnmodifiableMap(
                        local -> local.register() + 1, LocalVariable::name, (inner, outer) -> inner));
        int parameters = frame.function() instanceof Closure closure
                ? closure.prototype().header().parameterRegisters()
                : 1;
        int callee = frame.index() == frame.fiber().depth()
                ? 0
                : new FrameView.Active(frame.fiber(), frame.index() + 1).base() - frame.base();
        return new Frame(frames.whole(frame), nameOf(frame), parameters, variables, callee);
    }

    static String nameOf(FrameView.Active frame) {
        Routine routine =
                frame.function() instanceof NativeClosure function && function.body() instanceof HostNative body
                        ? Marshaller.routineOf(body.function())
                        : null;
        if (frame.index() == 0) {
            return "the host";
        } else if (frame.function().name().isEmpty() && routine != null) {
            return routine.name();
        }
        return ByteStrings.toText(frame.functionName());
    }

    /** Merges the host's calls with the VM's. Each of the host's knows how many frames the VM had when it began. */
    private List<Call> calls(int scriptLine) {
        Deque<FrameView.Active> vmFrames = new ArrayDeque<>();
        values.vms().stream()
                .flatMap(ProgramCapture::running)
                .forEach(fiber ->
                        IntStream.range(0, fiber.depth()).mapToObj(fiber::frame).forEach(vmFrames::add));
        List<Call> calls = new ArrayList<>();
        List<ActivationRecord> activations = interpreter.activations();
        for (int index = activations.size() - 1; calls.size() < MOST_CALLS && (index >= 0 || !vmFrames.isEmpty()); ) {
            if (index >= 0 && activations.get(index).vmFrames() >= vmFrames.size()) {
                ActivationRecord call = activations.get(index--);
                int line = call.place().line();
                calls.add(new Call(CodeOwner.HOST, call.routine().name(), "", line, variables(call.variables(), line)));
            } else {
                FrameView.Active frame = vmFrames.remove();
                addFrame(calls, frame, calls.isEmpty() && scriptLine > 0 ? scriptLine : frame.line());
            }
        }
        return List.copyOf(calls);
    }

    /** The frame of one of the host's natives is left out, since it is listed as a function of the host. */
    private static void addFrame(List<Call> calls, FrameView.Active frame, int line) {
        CodeOwner owner = FrameCapture.ownerOf(frame);
        if (owner == CodeOwner.SCRIPT) {
            calls.add(new Call(owner, nameOf(frame), ByteStrings.toText(frame.sourceName()), line, List.of()));
        } else if (owner == CodeOwner.LIBRARY) {
            calls.add(new Call(owner, nameOf(frame), "", 0, List.of()));
        }
    }

    /** The variables that have a name, and whose declarations are no later than a line. */
    private List<Member> variables(Map<CppVariable, MemoryBlock> variables, int line) {
        return variables.entrySet().stream()
                .filter(variable -> !variable.getKey().name().isEmpty()
                        && variable.getKey().place().line() <= line)
                .flatMap(variable ->
                        heap.fieldsOf(variable.getValue(), variable.getKey().name()).stream())
                .toList();
    }
}
