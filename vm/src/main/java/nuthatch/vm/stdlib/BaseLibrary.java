package nuthatch.vm.stdlib;

import java.util.List;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.Vm;

/** The functions that every script has without importing them. */
public final class BaseLibrary {
    private BaseLibrary() {}

    public static List<Builtin> functions() {
        return List.of(new Builtin("println(...)", "Prints its arguments and a line end.", call -> {
            for (int index = 2; index <= call.top(); index++) {
                call.vm().output().print((index > 2 ? " " : "") + Operators.toString(call.fiber(), call.get(index)));
            }
            call.vm().output().print("\n");
            return 0;
        }));
    }

    /** Gives a new VM its type methods, its global constants and the base library in its root table. */
    public static void install(Vm vm) {}
}
