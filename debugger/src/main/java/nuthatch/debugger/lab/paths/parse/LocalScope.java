package nuthatch.debugger.lab.paths.parse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostVariable;
import org.jspecify.annotations.Nullable;

/** The variables that are in sight at a point of a function, and the names that the function has used. */
final class LocalScope {
    final Set<String> called = new HashSet<>();
    final Set<String> returned = new HashSet<>();
    final Set<String> mentioned = new HashSet<>();
    final String owner;

    private final @Nullable LocalScope outer;
    private final Deque<Map<String, HostVariable>> blocks = new ArrayDeque<>();

    /** {@code outer} is that of the function around a lambda. */
    LocalScope(String owner, @Nullable LocalScope outer) {
        this.owner = owner;
        this.outer = outer;
        open();
    }

    void open() {
        blocks.push(new HashMap<>());
    }

    void close() {
        blocks.pop();
    }

    HostVariable declare(String name, int id, String type, boolean isReference) {
        var variable = new HostVariable(name + "#" + id + "#", type, isReference);
        blocks.element().put(name, variable);
        return variable;
    }

    @Nullable
    HostVariable find(String name) {
        for (Map<String, HostVariable> block : blocks) {
            if (block.containsKey(name)) {
                return block.get(name);
            }
        }
        return outer == null ? null : outer.find(name);
    }

    FunctionDefinition.Uses uses() {
        return new FunctionDefinition.Uses(Set.copyOf(called), Set.copyOf(returned), Set.copyOf(mentioned));
    }
}
