package nuthatch.vm.stdlib;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.compiler.VersionedPurity;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.VersionDifference;

/**
 * Fits the library to a version of Quirrel. Its lists hold the functions of both versions, declared as in 4.38 where
 * both have them; {@link VersionDifference} says which to leave out and which to declare otherwise.
 */
public final class VersionedBuiltins {
    private VersionedBuiltins() {}

    /** A table of a module's functions, as the VM's version has them. */
    public static Table table(Vm vm, String module, List<Builtin> builtins) {
        return Builtin.table(vm.heap(), select(vm.version(), module + ".", builtins));
    }

    /** The prefix is what their library names begin with, such as {@code array.}. */
    static List<Builtin> select(LanguageVersion version, String prefix, List<Builtin> builtins) {
        List<Builtin> selected = new ArrayList<>(builtins.size());
        for (Builtin builtin : builtins) {
            String name = prefix.concat(builtin.key());
            if (!version.lacks(name)) {
                selected.add(withPurityHint(name, redeclared(version, name, builtin)));
            }
        }
        return selected;
    }

    private static Builtin redeclared(LanguageVersion version, String name, Builtin builtin) {
        Declaration old = builtin.declaration();
        boolean pure = old.pure()
                ? !version.changes(VersionDifference.IMPURE_CLOCK, name)
                : version.changes(VersionDifference.MORE_PURE_FUNCTIONS, name);
        boolean nodiscard = version.changes(VersionDifference.NODISCARD_FUNCTIONS, name);
        boolean fastcall = version.changes(VersionDifference.MORE_FAST_CALLS, name);
        boolean givesFloat = version.changes(VersionDifference.FLOAT_RESULTS, name);
        if (pure == old.pure() && !nodiscard && !fastcall && !givesFloat) {
            return builtin;
        }
        return builtin.redeclared(new Declaration(
                old.name(),
                old.receiver(),
                old.parameters(),
                old.required(),
                old.rest(),
                givesFloat ? TypeMask.of(Type.FLOAT) : old.result(),
                pure,
                nodiscard || old.nodiscard(),
                fastcall || old.fastcall()));
    }

    /** Lets the compiler know of a function that only the other version declares pure. */
    private static Builtin withPurityHint(String name, Builtin builtin) {
        VersionDifference allowing = VersionDifference.MORE_PURE_FUNCTIONS.concerns(name)
                ? VersionDifference.MORE_CALLS_IN_CONSTANTS
                : VersionDifference.IMPURE_CLOCK.concerns(name) ? VersionDifference.CLOCK_IN_CONSTANTS : null;
        if (allowing == null || builtin.declaration().pure()) {
            return builtin;
        }
        NativeFunction body = new VersionedPurity(allowing, builtin.body());
        return new Builtin(builtin.declaration(), builtin.signature(), builtin.documentation(), body);
    }
}
