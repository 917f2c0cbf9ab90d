package nuthatch.vm.runtime;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * A Quirrel class. A member is a field, of which each instance has a copy, or shared: a method or a static. Metamethods
 * are not members. The first instance or subclass locks the set of fields.
 */
public final class ScriptClass extends Dictionary {

    private static final boolean[] NO_FIELDS = {};

    private final @Nullable ScriptClass base;
    private final @Nullable Type builtinType;

    /** For each member. */
    private boolean[] fields = NO_FIELDS;

    private int fieldCount;
    private int constructorIndex = -1;

    /** Replaced, never changed, so that subclasses and snapshots can share it. */
    private Map<Metamethod, Object> metamethods = Map.of();

    /** The type of each native field. It too is replaced, never changed. */
    private Map<Object, Type> nativeFields = Map.of();

    private String className = "";
    private boolean locked;
    private @Nullable Object hostData;

    /** The fields of a new instance, worked out from the members when first needed. */
    private @Nullable Instance template;

    public ScriptClass(Heap heap) {
        this(heap, null);
    }

    ScriptClass(Heap heap, @Nullable Type builtinType) {
        super(heap);
        this.base = null;
        this.builtinType = builtinType;
    }

    private ScriptClass(ScriptClass base) {
        super(base);
        this.base = base;
        builtinType = null;
        fields = base.fields.clone();
        fieldCount = base.fieldCount;
        constructorIndex = base.constructorIndex;
        metamethods = base.metamethods;
        nativeFields = base.nativeFields;
    }

    /** Gives a class that has just been made the name under which it is declared, a byte string. */
    public ScriptClass named(String declaredName) {
        className = declaredName;
        return this;
    }

    /** Only for debuggers, since scripts cannot ask for it. Empty if it has none. */
    public String name() {
        return className;
    }

    /** Makes a subclass, and locks this class. */
    public ScriptClass derive(Fiber fiber) {
        if (builtinType != null) {
            throw new ScriptError("Cannot inherit from built-in type '" + builtinType.scriptName() + "'");
        }
        lock(fiber);
        return new ScriptClass(this);
    }

    /** Makes an instance without calling the constructor, and locks this class. */
    public Instance instantiate(Fiber fiber) {
        lock(fiber);
        if (template == null) {
            template = newTemplate();
        }
        return new Instance(template);
    }

    private Instance newTemplate() {
        Keys names = new Keys(fieldCount, 1);
        // A cache must not show, not even in the numbering of objects.
        Instance fresh = heap().unnumbered(() -> new Instance(this, names));
        for (int member = 0; member < size(); member++) {
            if (fields[member]) {
                fresh.copyFrom(this, member, names.add(Objects.requireNonNull(keyOf(member))), 1);
            }
        }
        nativeFields.keySet().forEach(name -> fresh.write(names.find(name), converted(name, 0L)));
        names.hasNativeFields = !nativeFields.isEmpty();
        return fresh;
    }

    public void lock(Fiber fiber) {
        if (locked) {
            return;
        }
        try {
            Object hook = metamethod(Metamethod.LOCK);
            if (hook != null) {
                Interpreter.invoke(fiber, CallFlags.REPORTS, hook, this);
            }
        } finally {
            willChange();
            locked = true;
        }
    }

    static ScriptError lockedError() {
        return new ScriptError(
                "trying to modify a class that has already been instantiated, inherited or is locked manually");
    }

    /** Adds a member or replaces one, as {@code <-} does. */
    public void define(Object key, Object value, boolean isStatic) {
        Object name = Values.plain(key);
        boolean isFunction = Values.plain(value) instanceof Callable;
        if ((locked && !isFunction && !isStatic) || nativeFields.containsKey(name)) {
            throw lockedError();
        }
        willChange();
        template = null;
        int member = keys.find(name);
        Metamethod metamethod = isFunction ? Metamethod.named(name) : null;
        if (member >= 0 && fields[member]) {
            write(member, value);
        } else if (metamethod != null) {
            Map<Metamethod, Object> changed = new EnumMap<>(Metamethod.class);
            changed.putAll(metamethods);
            changed.put(metamethod, value);
            metamethods = changed;
        } else if (isFunction || isStatic) {
            member = place(key, member, false);
            write(
                    member,
                    base != null && Values.plain(value) instanceof Closure method ? method.withBase(base) : value);
            if (name.equals("constructor")) {
                constructorIndex = member;
            }
        } else {
            fieldCount++;
            write(place(key, member, true), value);
        }
    }

    /**
     * Adds a field that holds a float, or an integer of 32 bits, as a member of a C++ class does. It starts as zero,
     * converts any number that is stored in it, and refuses all else.
     */
    public void defineNativeField(String name, Type type) {
        define(name, Nil.NULL, false);
        Map<Object, Type> changed = new HashMap<>(nativeFields);
        changed.put(name, type);
        nativeFields = changed;
    }

    public boolean isNativeField(Object key) {
        return nativeFields.containsKey(Values.plain(key));
    }

    /** Null unless the key is that of a native field. */
    public @Nullable Type nativeFieldType(Object key) {
        return nativeFields.get(key);
    }

    /** What a field holds once a value has been stored in it. */
    Object converted(Object name, Object value) {
        Type type = nativeFields.get(name);
        if (type == null) {
            return value;
        } else if (!(Values.plain(value) instanceof Number number)) {
            throw new ScriptError("type mismatch in native field assignment");
        } else if (type == Type.FLOAT) {
            return number.floatValue();
        } else {
            return (long) number.intValue();
        }
    }

    private int place(Object key, int existing, boolean field) {
        int member = existing >= 0 ? existing : add(key);
        if (member >= fields.length) {
            fields = Arrays.copyOf(fields, capacity());
        }
        fields[member] = field;
        return member;
    }

    public @Nullable ScriptClass base() {
        return base;
    }

    /** The type whose methods this class holds, if it is one of the VM's own. */
    @Nullable
    Type builtinType() {
        return builtinType;
    }

    public boolean isLocked() {
        return locked;
    }

    /** Whether each instance has its own copy of this member. */
    public boolean isField(Object key) {
        int member = keys.find(Values.plain(key));
        return member >= 0 && fields[member];
    }

    public @Nullable Object constructor() {
        return constructorIndex < 0 ? null : readRaw(constructorIndex);
    }

    public @Nullable Object metamethod(Metamethod metamethod) {
        return metamethods.get(metamethod);
    }

    /** True of the class itself too. */
    public boolean derivesFrom(ScriptClass ancestor) {
        for (ScriptClass type = this; type != null; type = type.base) {
            if (type.equals(ancestor)) {
                return true;
            }
        }
        return false;
    }

    /** Whatever the host keeps with this class, such as its type tag. */
    public @Nullable Object hostData() {
        return hostData;
    }

    public void setHostData(@Nullable Object hostData) {
        willChange();
        this.hostData = hostData;
    }

    /** As {@link #holds}, for a member that all instances share. */
    boolean holdsShared(int member, String name) {
        return keys.holds(member, name) && !fields[member];
    }

    @Override
    Object entry(int member) {
        return fields[member] ? read(member) : readRaw(member);
    }

    @Override
    public Type type() {
        return Type.CLASS;
    }

    @Override
    protected Runnable snapshot() {
        Runnable contents = super.snapshot();
        boolean[] oldFields = fields.clone();
        int oldFieldCount = fieldCount;
        int oldConstructor = constructorIndex;
        Map<Metamethod, Object> oldMetamethods = metamethods;
        Map<Object, Type> oldNativeFields = nativeFields;
        boolean wasLocked = locked;
        Object oldHostData = hostData;
        return () -> {
            contents.run();
            fields = oldFields;
            fieldCount = oldFieldCount;
            constructorIndex = oldConstructor;
            metamethods = oldMetamethods;
            nativeFields = oldNativeFields;
            locked = wasLocked;
            hostData = oldHostData;
            template = null;
        };
    }

    @Override
    void traceLinks(Tracer tracer) {
        tracer.visit(base);
        tracer.visit(hostData);
        metamethods.values().forEach(tracer::visit);
    }
}
