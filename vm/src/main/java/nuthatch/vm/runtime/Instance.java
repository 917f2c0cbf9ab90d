package nuthatch.vm.runtime;

import nuthatch.vm.heap.Footprint;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** An instance of a class. These methods are raw: metamethods and freezing are the business of {@link Members}. */
public final class Instance extends Keyed {
    private ScriptClass scriptClass;
    private @Nullable Object hostData;

    Instance(ScriptClass scriptClass, Keys fields) {
        super(scriptClass.heap(), fields);
        this.scriptClass = scriptClass;
    }

    /** Copies the fields, but not the host's data. */
    Instance(Instance original) {
        super(original);
        scriptClass = original.scriptClass;
    }

    public ScriptClass scriptClass() {
        return scriptClass;
    }

    /** A field, read through a weak reference, or a shared member; null if there is neither. */
    public @Nullable Object get(Object key) {
        int field = fieldOf(key);
        return field < 0 ? scriptClass.getRaw(key) : read(field);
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
            write(field, keys.hasNativeFields ? scriptClass.converted(Values.plain(key), value) : value);
        }
        return field >= 0;
    }

    /** A native field by its place among the fields, which is the order in which the classes defined them. */
    public double nativeField(int field) {
        return ((Number) readRaw(field)).doubleValue();
    }

    /** Sets a native field that holds a float, by its place. */
    public void setFloatField(int field, float value) {
        writeScalar(field, Tag.FLOAT, Tag.payloadOf(value));
    }

    /** Sets a native field that holds an integer, by its place. */
    public void setIntegerField(int field, int value) {
        writeScalar(field, Tag.INTEGER, value);
    }

    private int fieldOf(Object key) {
        return keys.find(Values.plain(key));
    }

    /** What a native class keeps with its instance. To be traced and rewound, it must be a {@link HeapObject}. */
    public @Nullable Object hostData() {
        return hostData;
    }

    public void setHostData(@Nullable Object hostData) {
        if (hostData instanceof Footprint data) {
            heap().allowance().spend(data.bytes());
        }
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
    void traceLinks(Tracer tracer) {
        tracer.visit(scriptClass);
        tracer.visit(hostData);
    }
}
