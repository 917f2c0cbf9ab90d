package nuthatch.debugger.lab.syntax;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.lab.event.HostPosition;
import org.jspecify.annotations.Nullable;

/** The names that stand for types. A parser adds those that its source defines. */
public final class TypeTable {
    private final Map<String, DataType> types = new HashMap<>();
    private final Map<String, HostPosition> firstUses = new LinkedHashMap<>();

    public TypeTable copy() {
        TypeTable copy = new TypeTable();
        copy.types.putAll(types);
        return copy;
    }

    public void define(String name, DataType type) {
        types.put(name, type);
    }

    public @Nullable DataType find(String name) {
        return types.get(name);
    }

    public Set<String> names() {
        return Set.copyOf(types.keySet());
    }

    /** Where the source first names each type, in order. */
    public Map<String, HostPosition> firstUses() {
        return Collections.unmodifiableMap(firstUses);
    }

    void noteUse(CppToken name) {
        firstUses.putIfAbsent(name.text(), name.place());
    }
}
