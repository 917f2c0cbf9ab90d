package nuthatch.vm.stdlib;

import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.TypeMask;

/**
 * A library function, declared once: its checks, its name and what the editor shows all come from the declaration string.
 *
 * @param documentation one or two sentences
 */
public record Builtin(Declaration declaration, NativeSignature signature, String documentation, NativeFunction body) {
    public Builtin(String declaration, String documentation, NativeFunction body) {
        this(Declaration.parse(declaration), declaration, documentation, body);
    }

    private Builtin(Declaration declaration, String text, String documentation, NativeFunction body) {
        this(declaration, NativeSignature.of(declaration, text), documentation, body);
    }

    /**
     * A function that Quirrel registers with a count and a type mask alone, as it does the type methods. The names of
     * its parameters and its result are then only for the editor: scripts and the compiler do not learn them. The mask,
     * which scripts can read, ends with the last type that the declaration writes out, be that {@code any}.
     */
    public static Builtin masked(String declaration, String documentation, NativeFunction body) {
        Declaration parsed = Declaration.parse(declaration);
        NativeSignature full = NativeSignature.of(parsed, declaration);
        int length = full.types().size();
        while (length > 0
                && full.types().get(length - 1).isAny()
                && !declaration.contains(
                        length == 1
                                ? "any."
                                : parsed.parameters().get(length - 2).name() + ": any")) {
            length--;
        }
        List<TypeMask> mask = List.copyOf(full.types().subList(0, length));
        return new Builtin(
                parsed,
                new NativeSignature(full.name(), full.count(), mask, full.pure(), null, null, parsed),
                documentation,
                body);
    }

    /** The same function with other attributes or another result. */
    Builtin redeclared(Declaration other) {
        NativeSignature changed = signature.declaration() != null
                ? NativeSignature.of(other)
                : new NativeSignature(
                        signature.name(), signature.count(), signature.types(), other.pure(), null, null, other);
        return new Builtin(other, changed, documentation, body);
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
    static void define(Heap heap, ScriptClass type, List<Builtin> builtins) {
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
