package nuthatch.vm.stdlib;

import java.util.List;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * A library class whose instances keep a Java object, their payload. Scripts can subclass it, so an instance whose
 * constructor was never called has none.
 */
public record NativeClass<T>(String name, Class<T> payloadType) {
    /** Makes the class for one VM. */
    public ScriptClass create(Fiber fiber, @Nullable ScriptClass base, List<Builtin> methods) {
        ScriptClass type = base == null ? new ScriptClass(fiber.vm().heap()) : base.derive(fiber);
        type.named(name).setHostData(new UserPointer(this));
        Builtin.define(fiber.vm().heap(), type, methods);
        return type;
    }

    /** The VM's one class of this kind, made when first asked for. */
    public ScriptClass shared(Fiber fiber, @Nullable ScriptClass base, List<Builtin> methods) {
        UserPointer key = new UserPointer(this);
        if (fiber.vm().internals().getRaw(key) instanceof ScriptClass known) {
            return known;
        }
        ScriptClass created = create(fiber, base, methods);
        fiber.vm().internals().put(key, created);
        return created;
    }

    /** The payload of any value that has one of this kind. */
    public @Nullable T payloadOf(Object value) {
        Object payload = Values.plain(value) instanceof Instance instance ? instance.hostData() : null;
        return payloadType.isInstance(payload) ? payloadType.cast(payload) : null;
    }

    /** The payload of a method's {@code this}; the complaint is thrown for an instance that has none. */
    public T require(Object value, String complaint) {
        T payload = payloadOf(value);
        if (payload == null) {
            throw new ScriptError(owns(value) ? complaint : "invalid type tag");
        }
        return payload;
    }

    /** The instance that a constructor was called on. */
    public Instance instance(Object value) {
        if (!owns(value)) {
            throw new ScriptError("invalid type tag");
        }
        return (Instance) Values.plain(value);
    }

    private boolean owns(Object value) {
        ScriptClass type = Values.plain(value) instanceof Instance instance ? instance.scriptClass() : null;
        while (type != null && !new UserPointer(this).equals(type.hostData())) {
            type = type.base();
        }
        return type != null;
    }
}
