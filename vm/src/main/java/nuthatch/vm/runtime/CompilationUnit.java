package nuthatch.vm.runtime;

import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Feature;

/**
 * A compiled source, with the names that the compiler has replaced by their values. Only debuggers look at those, and
 * they are not kept alive by being here.
 *
 * @param bindings the table of names that the host gave it, or {@link Nil#NULL}
 * @param constants its own constants and enums, in the order of the source
 * @param features those in force at its first line
 */
public record CompilationUnit(Prototype topLevel, Object bindings, List<Constant> constants, Set<Feature> features) {
    public record Constant(String name, Object value, int line) {}
}
