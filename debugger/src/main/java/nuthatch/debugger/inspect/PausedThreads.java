package nuthatch.debugger.inspect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** The threads of a VM that stands still, which are its fibers and suspended generators, and their frames as a stop shows them. */
public final class PausedThreads {
    private final Vm vm;
    private final Map<Integer, HeapObject> threads = new HashMap<>();
    private @Nullable HeapScan heapScan;
    private @Nullable FrameView focus;

    public PausedThreads(Vm vm) {
        this.vm = vm;
    }

    /** Sets the frame that has stopped, at the position at which it is to be shown. */
    public void setFocus(@Nullable FrameView frame) {
        focus = frame;
    }

    @Nullable
    FrameView focus() {
        return focus;
    }

    /** Call it whenever script code may run. */
    public void forget() {
        threads.clear();
        heapScan = null;
    }

    public List<ScriptThread> list() {
        return heapScan().threads().stream().map(this::describeThread).toList();
    }

    public int idOf(HeapObject thread) {
        int id = thread.equals(vm.mainFiber()) ? ScriptThread.MAIN : thread.serialNumber();
        threads.put(id, thread);
        return id;
    }

    private ScriptThread describeThread(HeapObject thread) {
        if (thread instanceof Generator generator) {
            boolean async = generator.closure().prototype().header().has(FunctionHeader.Trait.ASYNC);
            ScriptThread.Kind kind = async ? ScriptThread.Kind.ASYNC_TASK : ScriptThread.Kind.GENERATOR;
            return new ScriptThread(idOf(thread), kind, ValueFormatter.name(generator.closure()), true);
        } else if (thread.equals(vm.mainFiber())) {
            return new ScriptThread(ScriptThread.MAIN, ScriptThread.Kind.MAIN, "main", false);
        }
        Fiber fiber = (Fiber) thread;
        String name = ValueFormatter.name(fiber.frame(fiber.depth() - 1).function());
        return new ScriptThread(idOf(thread), ScriptThread.Kind.THREAD, name, fiber.state() == Fiber.State.SUSPENDED);
    }

    public HeapObject get(int id) {
        HeapObject known = id == ScriptThread.MAIN ? vm.mainFiber() : threads.get(id);
        return known != null
                ? known
                : heapScan().threads().stream()
                        .filter(thread -> idOf(thread) == id)
                        .findFirst()
                        .orElseThrow(() -> new RequestRefused("there is no thread " + id));
    }

    /** The innermost script frame of a thread, if it has any. */
    public @Nullable FrameView innermost(int threadId) {
        HeapObject thread = get(threadId);
        FrameView frame = thread instanceof Generator generator
                ? generator.frame()
                : FrameLookup.nearestScript((Fiber) thread, 0);
        return frame == null ? null : shown(frame);
    }

    public FrameView frameAt(HeapObject thread, int level) {
        return shown(thread instanceof Fiber fiber ? fiber.frame(level) : ((Generator) thread).frame());
    }

    FrameView shown(FrameView frame) {
        return focus instanceof FrameView.After after && after.frame().equals(frame) ? after : frame;
    }

    HeapScan heapScan() {
        if (heapScan == null) {
            heapScan = new HeapScan(vm);
        }
        return heapScan;
    }
}
