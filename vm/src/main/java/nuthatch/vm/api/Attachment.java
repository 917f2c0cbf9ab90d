package nuthatch.vm.api;

import java.util.Objects;
import java.util.stream.Stream;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptUserData;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/** What a host keeps with a userdata, an instance, a class or a VM. The VM never looks into its pointers. */
public final class Attachment extends HeapObject {
    private @Nullable Object pointer;
    private @Nullable Object typeTag;
    private @Nullable ReleaseHook hook;
    private long size;

    /** What the VM allocated for it. An instance keeps this even if the host gives it another pointer. */
    private @Nullable Object memory;

    Attachment(Heap heap) {
        super(heap);
    }

    /** That of a value, if a host has given it one. */
    public static @Nullable Attachment find(Object plain) {
        return hostData(plain) instanceof Attachment attachment ? attachment : null;
    }

    /** That of a userdata, an instance or a class, made if need be. */
    static Attachment of(Heap heap, HeapObject owner) {
        Object known = hostData(owner);
        if (known instanceof Attachment attachment) {
            return attachment;
        } else if (known != null) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.WRONG_TYPE,
                    "This " + Values.typeName(owner) + " belongs to a library, which keeps its own data in it.");
        }
        Attachment created = new Attachment(heap);
        if (owner instanceof Instance instance) {
            instance.setHostData(created);
        } else {
            ((ScriptClass) owner).setHostData(created);
        }
        return created;
    }

    private static @Nullable Object hostData(Object plain) {
        if (plain instanceof ScriptUserData data) {
            return data.payload();
        } else if (plain instanceof Instance instance) {
            return instance.hostData();
        }
        return plain instanceof ScriptClass type ? type.hostData() : null;
    }

    /** The type tag of a userdata or a class, or that of an instance's class. */
    static @Nullable Object typeTagOf(Object plain) {
        Attachment attachment = find(plain instanceof Instance instance ? instance.scriptClass() : plain);
        return attachment == null ? null : attachment.typeTag;
    }

    /** Whether a class or one of its bases has a type tag. */
    static boolean hasTag(ScriptClass type, Object typeTag) {
        return Stream.iterate(type, Objects::nonNull, ScriptClass::base)
                .anyMatch(link -> typeTag.equals(typeTagOf(link)));
    }

    /** The size of the memory in each instance of a class, which subclasses inherit. */
    static long instanceSize(ScriptClass type) {
        for (ScriptClass link = type; link != null; link = link.base()) {
            Attachment attachment = find(link);
            if (attachment != null && attachment.size > 0) {
                return attachment.size;
            }
        }
        return 0;
    }

    public @Nullable Object pointer() {
        return pointer;
    }

    void setPointer(@Nullable Object pointer) {
        willChange();
        this.pointer = pointer;
    }

    public @Nullable Object typeTag() {
        return typeTag;
    }

    void setTypeTag(@Nullable Object typeTag) {
        willChange();
        this.typeTag = typeTag;
    }

    public @Nullable ReleaseHook hook() {
        return hook;
    }

    void setHook(@Nullable ReleaseHook hook) {
        willChange();
        this.hook = hook;
    }

    long size() {
        return size;
    }

    void setSize(long size) {
        willChange();
        this.size = size;
    }

    void own(Object allocated) {
        setPointer(allocated);
        memory = allocated;
    }

    /** Runs the hook, once, and frees the memory. A class has no pointer, so its hook gets its type tag. */
    void release(HostVm v, boolean ofClass) {
        ReleaseHook last = hook;
        setHook(null);
        if (last != null) {
            Interpreter.interrupting(v.fiber(), () -> last.release(v, ofClass ? typeTag : pointer, ofClass ? 0 : size));
        }
        if (memory instanceof Freeable freeable) {
            freeable.free();
        }
    }

    @Override
    protected Runnable snapshot() {
        Object oldPointer = pointer;
        Object oldTypeTag = typeTag;
        ReleaseHook oldHook = hook;
        long oldSize = size;
        Object oldMemory = memory;
        return () -> {
            pointer = oldPointer;
            typeTag = oldTypeTag;
            hook = oldHook;
            size = oldSize;
            memory = oldMemory;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        // As in C, a pointer keeps nothing alive.
    }
}
