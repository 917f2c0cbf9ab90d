package nuthatch.vm.dagor.binding;

import java.util.function.Consumer;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;
import org.jspecify.annotations.Nullable;

/**
 * A C++ class as Sqrat binds it. An instance keeps a Java object, its data, from the time that its constructor has run.
 * Data that changes must be a heap object, or be replaced whole through {@link Instance#setHostData}.
 *
 * <p>This is a constant that describes the class; each VM makes its own class from it when first asked.
 */
public final class SqratClass<T> {
    private final String name;
    private final Class<T> dataType;
    private final @Nullable SqratClass<? super T> base;
    private final Consumer<SqratMembers> definition;

    /** The name is what {@code typeof} gives. */
    public SqratClass(String name, Class<T> dataType, Consumer<SqratMembers> definition) {
        this(name, dataType, null, definition);
    }

    public SqratClass(
            String name, Class<T> dataType, @Nullable SqratClass<? super T> base, Consumer<SqratMembers> definition) {
        this.name = name;
        this.dataType = dataType;
        this.base = base;
        this.definition = definition;
    }

    public String name() {
        return name;
    }

    /** The class in this fiber's VM. */
    public ScriptClass in(Fiber fiber) {
        UserPointer key = new UserPointer(this);
        if (fiber.vm().internals().getRaw(key) instanceof ScriptClass known) {
            return known;
        }
        SqratMembers members = new SqratMembers(fiber, name, base == null ? null : base.in(fiber));
        definition.accept(members);
        members.type().setHostData(key);
        fiber.vm().internals().put(key, members.type());
        return members.type();
    }

    /** An instance with this data. No constructor runs. */
    public Instance create(Fiber fiber, T data) {
        Instance instance = in(fiber).instantiate(fiber);
        instance.setHostData(data);
        return instance;
    }

    /** Whether a value is an instance of this class or a subclass, constructed or not. */
    public boolean owns(Object value) {
        ScriptClass type = Values.plain(value) instanceof Instance instance ? instance.scriptClass() : null;
        while (type != null && !(type.hostData() instanceof UserPointer tag && equals(tag.target()))) {
            type = type.base();
        }
        return type != null;
    }

    /**
     * Whether a value is an instance of exactly this class. Sqrat refuses an instance of a script's subclass as an
     * argument.
     */
    public boolean isClassOf(Object value) {
        return Values.plain(value) instanceof Instance instance
                && instance.scriptClass().hostData() instanceof UserPointer tag
                && equals(tag.target());
    }

    /** Whether a value is an instance of one of the engine's classes, and not of a script's subclass. */
    public static boolean isOfEngineClass(Object value) {
        return Values.plain(value) instanceof Instance instance
                && instance.scriptClass().hostData() instanceof UserPointer tag
                && tag.target() instanceof SqratClass;
    }

    /** Null unless the value is a constructed instance of this class. */
    public @Nullable T dataOf(Object value) {
        Object data = Values.plain(value) instanceof Instance instance ? instance.hostData() : null;
        return dataType.isInstance(data) && owns(value) ? dataType.cast(data) : null;
    }

    /** The {@code this} of a method, constructed or not. */
    public Instance instance(NativeCall call) {
        if (!owns(call.plain(1))) {
            throw Sqrat.wrongType(call, 1, name);
        }
        return (Instance) call.plain(1);
    }

    /** The data of a method's {@code this}. */
    public T self(NativeCall call) {
        T data = dataOf(call.plain(1));
        if (data == null) {
            throw Sqrat.wrongType(call, 1, name);
        }
        return data;
    }

    /** The method {@code _cloned} for data that never changes, which a clone can therefore share. */
    public Builtin clonedBySharing() {
        return Sqrat.raw("_cloned(original: instance)", 2, "", "Makes clone give an equal instance.", call -> {
            instance(call).setHostData(dataOf(call.plain(2)));
            return 0;
        });
    }

    /** The data of an argument, or of a {@code this} that the engine reads as one. A script's subclass is refused. */
    public T argument(NativeCall call, int index) {
        T data = dataOf(call.plain(index));
        if (data == null || !isOfEngineClass(call.plain(index))) {
            throw Sqrat.wrongArgument(call, index, name);
        }
        return data;
    }
}
