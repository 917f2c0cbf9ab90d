package nuthatch.vm.api;

import nuthatch.vm.api.ApiMisuse.Kind;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;

/** What the API keeps for a whole VM: its strings' encoding, the host's references, and the watch for dead objects. */
final class Embedding {
    /** A block above this is refused, since it would sooner fill the heap than be used. */
    private static final int LARGEST_BLOCK = 1 << 30;

    final Vm vm;

    /** The shared foreign pointer and the shared release hook. */
    final Attachment shared;

    /** How often the host has added a reference to each object. */
    final Table references;

    private final HostOptions options;

    /** Whether anyone has ever asked to hear of a death. Until then, no call looks for one. */
    private boolean watching;

    private boolean closing;
    private boolean closed;

    Embedding(Vm vm, HostOptions options) {
        this.vm = vm;
        this.options = options;
        shared = new Attachment(vm.heap());
        references = new Table(vm.heap());
        vm.internals().put(new UserPointer(Embedding.class), references);
    }

    Slots adopt(Fiber fiber, int stackSize) {
        if (stackSize < 0) {
            throw new ApiMisuse(Kind.NOT_ALLOWED, "The size of a stack cannot be negative.");
        }
        Slots slots = new Slots(this, fiber, stackSize);
        fiber.setHostData(slots);
        return slots;
    }

    /** Also for a thread that a script has made. */
    Slots slotsOf(Fiber fiber) {
        return fiber.hostData() instanceof Slots known ? known : adopt(fiber, 0);
    }

    private Slots main() {
        return slotsOf(vm.mainFiber());
    }

    String encode(String text) {
        return ByteStrings.fromBytes(text.getBytes(options.charset()));
    }

    String decode(String byteString) {
        return new String(ByteStrings.toBytes(byteString), options.charset());
    }

    /** Gives an object memory of its own. */
    Object allocate(HeapObject owner, Attachment attachment, long size) {
        Object memory = options.allocator().apply(checkedSize(size));
        attachment.own(memory);
        if (memory instanceof Freeable) {
            watch(owner, attachment);
        }
        return memory;
    }

    static int checkedSize(long size) {
        if (size < 0 || size > LARGEST_BLOCK) {
            throw new ApiMisuse(Kind.NOT_ALLOWED, "A block holds from 0 to " + LARGEST_BLOCK + " bytes.");
        }
        return (int) size;
    }

    /** The attachment of an instance, with the memory that its class asks for. */
    Attachment attachmentOf(Instance instance) {
        boolean known = Attachment.find(instance) != null;
        Attachment attachment = Attachment.of(vm.heap(), instance);
        long size = Attachment.instanceSize(instance.scriptClass());
        if (!known && size > 0) {
            allocate(instance, attachment, size);
        }
        return attachment;
    }

    /** Has the attachment released when its owner dies. */
    void watch(HeapObject owner, Attachment attachment) {
        whenDead(owner, () -> attachment.release(main().face(), owner instanceof ScriptClass));
    }

    /** Has a thread ended when it dies. */
    void watch(Slots thread) {
        if (!thread.equals(main())) {
            whenDead(thread.fiber, () -> {
                end(thread);
                thread.markReleased();
            });
        }
    }

    private void whenDead(HeapObject object, Runnable action) {
        watching = true;
        vm.collector().setReleaseHook(object, action);
    }

    /** Runs the release hooks of what has died. No value may be held only by Java at this point. */
    void settle() {
        if (isInsideInstruction()) {
            return;
        }
        vm.collector().keepUp();
        if (watching) {
            allowTrace();
            vm.collector().releaseDeadIfAffordable();
        }
    }

    /** Pays for a part of the next search for dead objects. */
    void allowTrace() {
        vm.collector().earn(options.releaseEffort());
    }

    /** Inside a debug hook the script is in the middle of an instruction, and may hold values that no trace sees. */
    private boolean isInsideInstruction() {
        return vm.runningFiber().frame(0).function() instanceof Closure;
    }

    /** Whether an object that the host has kept in a handle is gone. */
    boolean hasDied(HeapObject object) {
        if (references.contains(object)) {
            return false;
        }
        allowTrace();
        return vm.collector().isKnownDead(object);
    }

    boolean isClosed() {
        return closed;
    }

    /** Lets go of things in the order of the C library, which is the order of their release hooks. */
    void close() {
        Fiber main = vm.mainFiber();
        if (closing || main.depth() > 0 || !vm.runningFiber().equals(main)) {
            throw new ApiMisuse(Kind.NOT_ALLOWED, "A VM cannot be closed by a function that it is running.");
        }
        closing = true;
        end(main());
        letGo(() -> main.setRootTable(new Table(vm.heap())));
        letGo(() -> main.setLastError(Nil.NULL));
        letGo(() -> main.setErrorHandler(Nil.NULL));
        for (int index = 1; index <= main.stack().top(); index++) {
            if (main.stack().plain(index) instanceof HeapObject) {
                main.stack().set(index, Nil.NULL);
                settle();
            }
        }
        shared.release(main().face(), false);
        letGo(vm.registry()::clear);
        letGo(vm.constants()::clear);
        letGo(references::clear);
        vm.close();
        closed = true;
    }

    private void letGo(Runnable change) {
        change.run();
        settle();
    }

    private void end(Slots thread) {
        vm.debugging().ending(thread.fiber);
        thread.attachment.release(thread.face(), false);
    }
}
