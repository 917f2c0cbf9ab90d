package nuthatch.vm.analysis.model;

import static nuthatch.vm.analysis.model.Forms.is;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import nuthatch.vm.resolve.Resolution;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Where each symbol is declared, read and written. Every list is in the order of the source. */
public final class SymbolReferences {
    private final Resolution resolution;
    private final Nodes nodes;
    private final List<Name> declarations = new ArrayList<>();
    private final Map<Symbol, List<Name>> reads = new LinkedHashMap<>();
    private final Map<Symbol, List<Name>> writes = new HashMap<>();
    private final TreeMap<Integer, Symbol> writesByOffset = new TreeMap<>();
    private final Set<Symbol> writtenByClosures = new HashSet<>();

    SymbolReferences(Resolution resolution, Nodes nodes) {
        this.resolution = resolution;
        this.nodes = nodes;
        for (Name name : nodes.all(Name.class)) {
            Symbol symbol = resolution.find(name);
            if (symbol != null) {
                add(name, symbol);
            }
        }
    }

    private void add(Name name, Symbol symbol) {
        if (Tree.isSame(name, symbol.declaration())) {
            declarations.add(name);
            return;
        }
        boolean written = nodes.isTarget(name);
        if (written) {
            writes.computeIfAbsent(symbol, first -> new ArrayList<>()).add(name);
            writesByOffset.put(name.span().start(), symbol);
            Node function = nodes.enclosing(name, FunctionLiteral.class::isInstance);
            if (function != null && !resolution.scopeOf(function).equals(symbol.owner())) {
                writtenByClosures.add(symbol);
            }
        }
        if (!written || !is(nodes.user(name), AssignmentOperator.ASSIGN)) {
            reads.computeIfAbsent(symbol, first -> new ArrayList<>()).add(name);
        }
    }

    /** The names that declare variables, parameters, constants and enums. */
    public List<Name> declarations() {
        return Collections.unmodifiableList(declarations);
    }

    /** Those that are read at least once. */
    public Set<Symbol> used() {
        return Collections.unmodifiableSet(reads.keySet());
    }

    /** {@code x += 1} and {@code x++} both read and write. */
    public List<Name> reads(Symbol symbol) {
        return reads.getOrDefault(symbol, List.of());
    }

    /** Its declaration is not among them. */
    public List<Name> writes(Symbol symbol) {
        return writes.getOrDefault(symbol, List.of());
    }

    /** The variable that declares a symbol, if it is a plain parameter. */
    public @Nullable Variable parameter(@Nullable Symbol symbol) {
        return symbol != null
                        && nodes.parent(symbol.declaration()) instanceof Variable variable
                        && nodes.parent(variable) instanceof FunctionLiteral
                ? variable
                : null;
    }

    /** The default value of the parameter that an expression names, unless that has been assigned further up. */
    public @Nullable Expression defaultIn(Expression expression) {
        Symbol symbol = resolution.find(expression);
        Variable parameter = parameter(symbol);
        if (symbol == null || parameter == null) {
            return null;
        }
        List<Name> assigned = writes(symbol);
        return assigned.isEmpty()
                        || assigned.get(0).span().start() > expression.span().start()
                ? parameter.value()
                : null;
    }

    Set<Symbol> writtenIn(Node node) {
        return new HashSet<>(
                writesByOffset.subMap(node.span().start(), node.span().end()).values());
    }

    /** Whether any call at all may change it. */
    boolean isWrittenByClosure(Symbol symbol) {
        return writtenByClosures.contains(symbol);
    }
}
