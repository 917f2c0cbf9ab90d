package nuthatch.vm.resolve;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/** The meaning of every name in a script. */
public final class Resolution {
    final NodeMap<Symbol> symbols = new NodeMap<>();
    final NodeMap<FunctionScope> functions = new NodeMap<>();
    final List<Diagnostic> diagnostics = new ArrayList<>();
    final NodeMap<String> suggestions = new NodeMap<>();

    Resolution() {}

    public static Resolution of(Script script, PredeclaredNames surroundings) {
        return new Resolver(script.version(), surroundings).resolve(script);
    }

    /** What a name or {@code this} declares or refers to; null if it is unknown. */
    public @Nullable Symbol find(Expression name) {
        return symbols.get(name);
    }

    /** The symbol that a name declares. */
    public Symbol declaredBy(Name name) {
        return Objects.requireNonNull(symbols.get(name));
    }

    /** Whether the script declares a name in any scope. */
    public boolean declares(String name) {
        return symbols.values()
                .anyMatch(
                        symbol -> symbol.declaration() != null && symbol.name().equals(name));
    }

    /** The {@code vargv} that the top level has without declaring it. */
    public Symbol argumentsOf(Script script) {
        return Objects.requireNonNull(symbols.get(script));
    }

    /** Takes a function literal or the script. */
    public FunctionScope scopeOf(Node function) {
        return Objects.requireNonNull(functions.get(function));
    }

    /** For an unknown name, one in scope there that it may be a misspelling of. */
    public @Nullable String suggestionFor(Name unknown) {
        return suggestions.get(unknown);
    }

    /** Conflicting declarations and misused forward declarations. Unknown names are left to the caller. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
