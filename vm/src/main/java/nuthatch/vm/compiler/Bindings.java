package nuthatch.vm.compiler;

import java.util.List;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * The compile-time names that a host gives one source: its base library and its imports.
 *
 * @param values a table, frozen if what is read from it should be; or {@link Nil#NULL}
 * @param others where a check learns of the names that are not among them, or whose values are unknown
 */
public record Bindings(Object values, OtherScripts others) {
    public static final Bindings NONE = of(Nil.NULL);

    /** The value of a name that exists, but whose value cannot be known. */
    public static final Object UNKNOWN = new UserPointer(Bindings.class);

    public static Bindings of(Object values) {
        return new Bindings(values, name -> false);
    }

    @Nullable
    Object find(String name) {
        Object value = Values.plain(values) instanceof Table table ? table.get(name) : null;
        return value == null ? null : Values.readThrough(values, value);
    }

    List<String> names() {
        return Values.plain(values) instanceof Table table
                ? table.keysInInsertionOrder()
                        .filter(String.class::isInstance)
                        .map(String.class::cast)
                        .toList()
                : List.of();
    }
}
