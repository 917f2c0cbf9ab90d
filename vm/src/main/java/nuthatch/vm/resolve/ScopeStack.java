package nuthatch.vm.resolve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The declarations in force at one point of a walk over a script. */
final class ScopeStack {
    /** The declarations of one name, innermost first. */
    private record Shadowing(Symbol symbol, @Nullable Shadowing outer) {}

    private final Map<String, Shadowing> variables = new HashMap<>();
    private final Map<String, Shadowing> constants = new HashMap<>();
    private final Deque<List<Symbol>> blocks = new ArrayDeque<>();

    void open() {
        blocks.push(new ArrayList<>());
    }

    /** Gives the symbols that have gone out of scope. */
    List<Symbol> close() {
        List<Symbol> closed = blocks.pop();
        for (Symbol symbol : closed) {
            namesFor(symbol).computeIfPresent(symbol.name(), (name, shadowing) -> shadowing.outer);
        }
        return closed;
    }

    void declare(Symbol symbol) {
        blocks.element().add(symbol);
        namesFor(symbol).compute(symbol.name(), (name, outer) -> new Shadowing(symbol, outer));
    }

    boolean isInInnermostBlock(Symbol symbol) {
        return blocks.element().contains(symbol);
    }

    /** The innermost variable of this name, in any enclosing function. */
    @Nullable
    Symbol variable(String name) {
        Shadowing found = variables.get(name);
        return found == null ? null : found.symbol;
    }

    /** The innermost variable of this name that belongs to a function around the given one. */
    @Nullable
    Symbol outerVariable(String name, FunctionScope function) {
        Shadowing found = variables.get(name);
        while (found != null && found.symbol.owner().equals(function)) {
            found = found.outer;
        }
        return found == null ? null : found.symbol;
    }

    @Nullable
    Symbol constant(String name) {
        Shadowing found = constants.get(name);
        return found == null ? null : found.symbol;
    }

    Set<String> names() {
        Set<String> names = new TreeSet<>(variables.keySet());
        names.addAll(constants.keySet());
        return names;
    }

    private Map<String, Shadowing> namesFor(Symbol symbol) {
        return symbol.isVariable() ? variables : constants;
    }
}
