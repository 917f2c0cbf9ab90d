package nuthatch.vm.stdlib;

import java.util.List;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Type;

/** The methods of the built-in types. One named {@code constructor} is what calling the type's class does. */
public final class TypeMethods {
    private TypeMethods() {}

    /** Both kinds of function have the same, and userpointers none. */
    public static List<Builtin> of(Type type, LanguageVersion version) {
        return VersionedBuiltins.select(version, type.scriptName().concat("."), ofBothVersions(type));
    }

    private static List<Builtin> ofBothVersions(Type type) {
        return switch (type) {
            case NULL -> ScalarMethods.NULL;
            case INTEGER -> ScalarMethods.INTEGER;
            case FLOAT -> ScalarMethods.FLOAT;
            case BOOL -> ScalarMethods.BOOL;
            case STRING -> StringMethods.ALL;
            case TABLE -> TableMethods.ALL;
            case ARRAY -> ArrayMethods.ALL;
            case USERDATA -> CommonMethods.USERDATA;
            case CLOSURE, NATIVE_CLOSURE -> FunctionMethods.ALL;
            case GENERATOR -> ThreadMethods.GENERATOR;
            case USERPOINTER -> List.of();
            case THREAD -> ThreadMethods.THREAD;
            case CLASS -> ClassMethods.CLASS;
            case INSTANCE -> ClassMethods.INSTANCE;
            case WEAKREF -> CommonMethods.WEAK_REFERENCE;
        };
    }

    static void install(Vm vm) {
        for (Type type : Type.values()) {
            if (type != Type.NATIVE_CLOSURE && type != Type.USERPOINTER) {
                Builtin.define(vm.heap(), vm.typeClass(type), of(type, vm.version()));
                vm.typeClass(type).lock(vm.mainFiber());
            }
        }
    }
}
