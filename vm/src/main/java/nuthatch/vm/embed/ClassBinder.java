package nuthatch.vm.embed;

import java.lang.ref.WeakReference;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.ByteStrings;

/** Makes a VM's classes, instances and modules of what is {@link Exposed}. */
final class ClassBinder {
    private final Boundary boundary;
    private final Map<Class<?>, ScriptClass> classes = new HashMap<>();

    /**
     * One Java object is one instance for as long as scripts hold that, so {@code ==} works. The instance holds the key,
     * so the entry goes with it.
     */
    private final Map<BoundObject, WeakReference<Instance>> instances = new WeakHashMap<>();

    ClassBinder(Boundary boundary) {
        this.boundary = boundary;
    }

    Instance instanceOf(Object target) {
        WeakReference<Instance> known = instances.get(new BoundObject(target));
        Instance instance = known == null ? null : known.get();
        if (instance == null) {
            instance = classOf(target.getClass()).instantiate(boundary.vm.runningFiber());
            attach(instance, target);
        }
        return instance;
    }

    private void attach(Instance instance, Object target) {
        BoundObject bound = new BoundObject(target);
        instance.setHostData(bound);
        // A put alone would keep the key of an instance that has gone.
        instances.remove(bound);
        instances.put(bound, new WeakReference<>(instance));
    }

    ScriptClass classOf(Class<?> type) {
        ExposedClass exposed = ExposedClass.of(type);
        ScriptClass known = classes.get(exposed.type());
        return known != null ? known : create(exposed);
    }

    private ScriptClass create(ExposedClass exposed) {
        Vm vm = boundary.vm;
        ExposedClass base = exposed.base();
        ScriptClass inherited = base == null ? null : classOf(base.type());
        // A constant of the base class may be of this very class.
        ScriptClass meanwhile = classes.get(exposed.type());
        if (meanwhile != null) {
            return meanwhile;
        }
        ScriptClass type = inherited == null ? new ScriptClass(vm.heap()) : inherited.derive(vm.runningFiber());
        type.define("constructor", constructor(exposed), false);
        type.define("_typeof", method("_typeof()", call -> call.returns(ByteStrings.fromText(exposed.name()))), false);
        if (exposed.fields().values().stream().anyMatch(field -> !field.isStatic())) {
            type.define("_get", method("_get(key): any", call -> read(call, exposed)), false);
            type.define("_set", method("_set(key, value)", call -> write(call, exposed)), false);
        }
        exposed.methods().forEach((name, method) -> {
            NativeFunction body = call -> method.call(call, boundary, method.isStatic() ? null : self(call, exposed));
            type.define(name.intern(), method.closure(vm.heap(), body), method.isStatic());
        });
        vm.internals().put(type, true);
        classes.put(exposed.type(), type);
        exposed.fields().forEach((name, field) -> {
            if (field.isStatic()) {
                type.define(name.intern(), boundary.toScript(field.read(null)), true);
            }
        });
        return type;
    }

    private NativeClosure method(String declaration, NativeFunction body) {
        return Builtin.masked(declaration, "", body).closure(boundary.vm.heap());
    }

    private NativeClosure constructor(ExposedClass exposed) {
        JavaMethod constructor = exposed.constructor();
        if (constructor == null) {
            return method("constructor(...)", call -> {
                throw error("only the host can make a " + exposed.name());
            });
        }
        return constructor.closure(boundary.vm.heap(), call -> {
            if (!(call.plain(1) instanceof Instance instance)
                    || !instance.scriptClass().derivesFrom(classOf(exposed.type()))
                    || instance.hostData() != null) {
                throw error("the constructor of " + exposed.name() + " needs a new instance of that class");
            }
            attach(instance, constructor.construct(call, boundary));
            return 0;
        });
    }

    private static Object self(NativeCall call, ExposedClass exposed) {
        Object target = BoundObject.targetOf(call.get(1));
        if (target == null || !exposed.type().isInstance(target)) {
            throw error("`this` is no " + exposed.name() + ", or its constructor has not been called");
        }
        return target;
    }

    /** A thrown null says that there is no such slot. */
    private static ExposedField field(NativeCall call, ExposedClass exposed) {
        ExposedField field =
                call.plain(2) instanceof String name ? exposed.fields().get(name) : null;
        if (field == null) {
            throw new ScriptError(Nil.NULL);
        }
        return field;
    }

    private int read(NativeCall call, ExposedClass exposed) {
        ExposedField field = field(call, exposed);
        Object target = self(call, exposed);
        return JavaMethod.returnFrom(call, boundary, () -> field.read(target));
    }

    private int write(NativeCall call, ExposedClass exposed) {
        ExposedField field = field(call, exposed);
        if (!field.writable()) {
            throw error(exposed.name() + "." + field.name() + " is read-only");
        }
        boundary.vm.debugging().hostCalled();
        try {
            field.write(self(call, exposed), boundary.toJava(call.get(3), field.type()));
        } catch (ConversionException unfit) {
            throw error(exposed.name() + "." + field.name() + ": " + unfit.getMessage());
        }
        return 0;
    }

    /**
     * What a module exports: for an exposed object its methods and final fields, for an exposed class its static ones,
     * and for anything else its converted value.
     */
    Object exportsOf(Object module) {
        Class<?> type = module instanceof Class<?> named ? named : module.getClass();
        if (!ExposedClass.isExposed(type)) {
            return boundary.toScript(module);
        }
        Object receiver = module instanceof Class ? null : module;
        ExposedClass exposed = ExposedClass.of(type);
        Table exports = new Table(boundary.vm.heap());
        exposed.methods().forEach((name, method) -> {
            if (receiver != null || method.isStatic()) {
                exports.put(
                        name.intern(),
                        method.closure(boundary.vm.heap(), call -> method.call(call, boundary, receiver)));
            }
        });
        exposed.fields().forEach((name, field) -> {
            if (receiver != null && !Modifier.isFinal(field.field().getModifiers())) {
                throw new IllegalArgumentException(type.getName() + " exposes the field " + name
                        + ", which must be final: an import would keep its first value.");
            } else if (receiver != null || field.isStatic()) {
                exports.put(name.intern(), boundary.toScript(field.read(receiver)));
            }
        });
        return exports;
    }

    private static ScriptError error(String message) {
        return new ScriptError(ByteStrings.fromText(message));
    }
}
