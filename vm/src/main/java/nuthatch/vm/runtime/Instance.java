package nuthatch.vm.runtime;

import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** An instance of a class. These methods are raw: metamethods and freezing are the business of {@link Members}. */
public final class Instance extends Container {
    private final ScriptClass scriptClass;
    private @Nullable Object hostData;

    Instance(ScriptClass scriptClass, int fieldCount) {
        super(scriptClass.heap, fieldCount);
        this.scriptClass = scriptClass;
    }

    /** Copies the fields, but not the host's data. */
    Instance(Instance original) {
        super(original, original.capacity());
        scriptClass = original.scriptClass;
    }

    public ScriptClass scriptClass() {
        return scriptClass;
    }

    /** A field, read through a weak reference, or a shared member; null if there is neither. */
    public @Nullable Object get(Object key) {
        int member = scriptClass.keys.find(Values.plain(key));
        if (member < 0) {
            return null;
        }
        int field = scriptClass.fieldOf(member);
        return field < 0 ? scriptClass.readRaw(member) : read(field);
    }

    /** A member as stored, which may be a weak reference; null if there is none. */
    public @Nullable Object getRaw(Object key) {
        int field = fieldOf(key);
        return field < 0 ? scriptClass.getRaw(key) : readRaw(field);
    }

    /** Sets a field; false if there is none of that name. */
    public boolean set(Object key, Object value) {
        int field = fieldOf(key);
        if (field >= 0) {
            write(field, value);
        }
        return field >= 0;
    }

    private int fieldOf(Object key) {
        int member = scriptClass.keys.find(Values.plain(key));
        return member < 0 ? -1 : scriptClass.fieldOf(member);
    }

    @Override
    @Nullable
    Object keyOf(int field) {
        for (int member = 0; member < scriptClass.size(); member++) {
            if (scriptClass.fieldOf(member) == field) {
                return scriptClass.keyOf(member);
            }
        }
        return null;
    }

    /** What a native class keeps with its instance. To be traced and rewound, it must be a {@link HeapObject}. */
    public @Nullable Object hostData() {
        return hostData;
    }

    public void setHostData(@Nullable Object hostData) {
        willChange();
        this.hostData = hostData;
    }

    @Override
    public Type type() {
        return Type.INSTANCE;
    }

    @Override
    protected Runnable snapshot() {
        Runnable contents = super.snapshot();
        Object oldHostData = hostData;
        return () -> {
            contents.run();
            hostData = oldHostData;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        super.trace(tracer);
        tracer.visit(scriptClass);
        tracer.visit(hostData);
    }
}
