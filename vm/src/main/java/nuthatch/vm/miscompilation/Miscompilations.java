package nuthatch.vm.miscompilation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.resolve.FunctionScope;
import nuthatch.vm.resolve.Resolution;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/** One search of a script, and what its parts share. Each part walks the tree once. */
public final class Miscompilations {
    final Script script;
    final Resolution resolution;
    final CompilerDecisions decisions;
    final Captures captures;
    private final Set<Diagnostic> found = new LinkedHashSet<>();

    private Miscompilations(Script script, Resolution resolution, CompilerDecisions decisions) {
        this.script = script;
        this.resolution = resolution;
        this.decisions = decisions;
        captures = new Captures(script, resolution);
    }

    /** The warnings for a script that has just been compiled, in no particular order. */
    public static List<Diagnostic> in(Script script, Resolution resolution, CompilerDecisions decisions) {
        Miscompilations search = new Miscompilations(script, resolution, decisions);
        ReferenceStatements.check(search);
        LateReads.check(search);
        UnclosedCaptures.check(search);
        DiscardedGenerators.check(search);
        ParserDepth.check(search);
        return List.copyOf(search.found);
    }

    void report(Miscompilation kind, Node place, Object... details) {
        found.add(kind.at(place.span(), script.version(), details));
    }

    /** The variable of this very function that an expression names, if it does. */
    @Nullable
    Symbol localNamed(Expression expression, FunctionScope function) {
        Symbol symbol = resolution.find(expression);
        return symbol != null && symbol.isVariable() && symbol.owner().equals(function) ? symbol : null;
    }
}
