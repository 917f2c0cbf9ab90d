package nuthatch.vm.stdlib.modules;

import java.util.List;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.VersionedBuiltins;
import nuthatch.vm.syntax.Type;

/** The {@code types} module: the classes of the built-in types. */
final class TypesModule {
    private static final List<Builtin> FUNCTIONS = List.of(new Builtin(
            "pure classof(obj): class",
            "The class of an instance, or of the built-in type of any other value.",
            TypesModule::classOf));

    private TypesModule() {}

    static Table exports(Vm vm) {
        Table exports = VersionedBuiltins.table(vm, "types", FUNCTIONS);
        exports.put("Integer", vm.typeClass(Type.INTEGER));
        exports.put("Float", vm.typeClass(Type.FLOAT));
        exports.put("Bool", vm.typeClass(Type.BOOL));
        exports.put("String", vm.typeClass(Type.STRING));
        exports.put("Array", vm.typeClass(Type.ARRAY));
        exports.put("Table", vm.typeClass(Type.TABLE));
        exports.put("Function", vm.typeClass(Type.CLOSURE));
        exports.put("Generator", vm.typeClass(Type.GENERATOR));
        exports.put("Thread", vm.typeClass(Type.THREAD));
        exports.put("Class", vm.typeClass(Type.CLASS));
        exports.put("Instance", vm.typeClass(Type.INSTANCE));
        exports.put("WeakRef", vm.typeClass(Type.WEAKREF));
        exports.put("UserData", vm.typeClass(Type.USERDATA));
        exports.put("Null", vm.typeClass(Type.NULL));
        return exports;
    }

    private static int classOf(NativeCall call) {
        if (call.type(2) == Type.USERPOINTER) {
            throw new ScriptError("a userpointer has no class");
        }
        return call.returns(
                call.plain(2) instanceof Instance instance
                        ? instance.scriptClass()
                        : call.vm().typeClass(call.type(2)));
    }
}
