package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Native;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.compiler.Purity;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.TypeMethods;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Type;

/** The methods of the built-in types in a script's version of Quirrel, with the declarations that only an editor is told. */
final class BuiltinMethods {
    private static final Map<LanguageVersion, Map<Type, Map<String, Native>>> ALL = Stream.of(LanguageVersion.values())
            .collect(Collectors.toUnmodifiableMap(
                    version -> version,
                    version -> Stream.of(Type.values())
                            .collect(Collectors.toUnmodifiableMap(type -> type, type -> declared(type, version)))));

    /** The likeliest first. */
    private static final List<Type> COMMON = List.of(
            Type.ARRAY, Type.TABLE, Type.STRING, Type.INTEGER, Type.FLOAT, Type.CLOSURE, Type.INSTANCE, Type.CLASS);

    private BuiltinMethods() {}

    static Map<String, Native> of(Type type, ResolvedUnit unit) {
        return requireNonNull(requireNonNull(ALL.get(unit.script.version())).get(type));
    }

    /** Those that a value of unknown type may well have. */
    static Stream<Native> ofAnyType(ResolvedUnit unit) {
        return COMMON.stream().flatMap(type -> of(type, unit).values().stream());
    }

    private static Map<String, Native> declared(Type type, LanguageVersion version) {
        Map<String, Native> methods = new TreeMap<>();
        for (Builtin method : TypeMethods.of(type, version)) {
            Declaration declaration = method.declaration();
            Signature signature = new Signature(
                    Type.NATIVE_CLOSURE,
                    method.key(),
                    declaration.parameters().stream()
                            .map(Declaration.Parameter::name)
                            .toList(),
                    declaration.required(),
                    declaration.rest() == null ? declaration.parameters().size() : Integer.MAX_VALUE,
                    Purity.of(declaration.pure()),
                    declaration,
                    method.documentation());
            methods.put(method.key(), new Native(method.key(), signature));
        }
        methods.remove("constructor");
        return Collections.unmodifiableMap(methods);
    }
}
