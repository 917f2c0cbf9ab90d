package nuthatch.vm.stdlib;

import java.util.List;
import nuthatch.vm.runtime.Heap;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.syntax.Declaration;

/**
 * A library function, declared once: its checks, its name and what the editor shows all come from the declaration string.
 *
 * @param documentation one or two sentences
 */
public record Builtin(NativeSignature signature, String documentation, NativeFunction body) {
    public Builtin(String declaration, String documentation, NativeFunction body) {
        this(NativeSignature.of(Declaration.parse(declaration)), documentation, body);
    }

    /** A table of the functions by name. */
    public static Table table(Heap heap, List<Builtin> builtins) {
        Table table = new Table(heap);
        for (Builtin builtin : builtins) {
            table.put(builtin.key(), builtin.closure(heap));
        }
        return table;
    }

    /** Makes the functions methods of a class. */
    public static void define(Heap heap, ScriptClass type, List<Builtin> builtins) {
        for (Builtin builtin : builtins) {
            type.define(builtin.key(), builtin.closure(heap), false);
        }
    }

    /** Its name, interned as the compiler's names are, so that inline caches recognize it. */
    public String key() {
        return signature.name().intern();
    }

    public NativeClosure closure(Heap heap, Object... freeVariables) {
        return new NativeClosure(heap, body, signature, documentation, List.of(freeVariables));
    }
}
