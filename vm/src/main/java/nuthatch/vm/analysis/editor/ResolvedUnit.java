package nuthatch.vm.analysis.editor;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.exports.Shapes;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.analysis.model.Nodes;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.project.Config;
import nuthatch.vm.resolve.Resolution;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** One snapshot, parsed and resolved among its modules. Two units of the same snapshot are equal. */
final class ResolvedUnit {
    final ScriptSnapshot snapshot;
    final Config config;
    final Shapes shapes;
    final Script script;
    final Nodes nodes;
    final Resolution resolution;

    /** What {@link ShapeHeuristics} has found. */
    final NodeMap<Shape> heuristicShapes = new NodeMap<>();

    private @Nullable Map<Span, Node> definers;
    private @Nullable Map<String, Node> imported;

    ResolvedUnit(ScriptSnapshot snapshot, Config config, Shapes shapes) {
        this.snapshot = snapshot;
        this.config = config;
        this.shapes = shapes;
        script = shapes.model().script();
        nodes = shapes.model().nodes();
        resolution = shapes.model().resolution();
    }

    /** Every name, and every string that could be one. Of a shorthand slot, the variable comes before the key. */
    Stream<Occurrence> occurrences() {
        return Stream.<Node>concat(nodes.all(Name.class).stream(), nodes.all(Literal.class).stream())
                .map(node -> new Occurrence(this, node))
                .filter(Occurrence::isWritten);
    }

    List<Occurrence> occurrencesOf(String name) {
        return occurrences()
                .filter(occurrence -> occurrence.name().equals(name))
                .toList();
    }

    /** The one that an offset is in or, failing that, just after. */
    Optional<Occurrence> occurrenceAt(int offset) {
        return occurrences()
                .filter(occurrence -> occurrence.start() <= offset && offset <= occurrence.end())
                .min(Comparator.comparing(occurrence -> offset == occurrence.end()));
    }

    /** The member, enumerator or assignment that defines the slot whose key has a span. */
    @Nullable
    Node definerOf(Span key) {
        if (definers == null) {
            definers = new HashMap<>();
            for (Member member : nodes.all(Member.class)) {
                definers.put(member.key().span(), member);
            }
            for (Enumerator member : nodes.all(Enumerator.class)) {
                definers.put(member.name().span(), member);
            }
            for (Assignment assignment : nodes.all(Assignment.class)) {
                Expression target = assignment.target();
                definers.put((target instanceof Field field ? field.name() : target).span(), assignment);
            }
        }
        return definers.get(key);
    }

    /** For each name that an import spells out, the {@link Imported} or, for a whole module, the {@link Import}. */
    Map<String, Node> imported() {
        if (imported == null) {
            imported = new LinkedHashMap<>();
            for (Import statement : Imports.of(script)) {
                if (statement.names().isEmpty()) {
                    imported.putIfAbsent(Imports.boundName(statement), statement);
                }
                for (Imported name : statement.names()) {
                    if (!Imports.isWildcard(name)) {
                        imported.putIfAbsent(Imports.boundName(name), name);
                    }
                }
            }
        }
        return imported;
    }

    /** What each module exports that is imported with {@code *}. */
    List<Slots> wildcards() {
        return Imports.of(script).stream()
                .filter(statement -> statement.names().stream().anyMatch(Imports::isWildcard))
                .map(statement -> shapes.module(statement.module()))
                .flatMap(exports -> exports instanceof Slots slots ? Stream.of(slots) : Stream.empty())
                .toList();
    }

    /** Its imports, and its calls of {@code require} with a literal name. */
    List<ModuleRequest> requests() {
        return ModuleRequest.in(script);
    }

    Optional<ModuleRequest> requestAt(int offset) {
        return requests().stream()
                .filter(request -> request.span().start() <= offset
                        && offset < request.span().end())
                .findFirst();
    }

    /** The expression that it exports, if it has just one. */
    @Nullable
    Expression returned() {
        List<Return> returns = shapes.model().exits().of(nodes.top(), Return.class);
        return returns.size() == 1 ? returns.get(0).value() : null;
    }

    /** Whether a function other than its own uses a variable here. */
    boolean isFree(Name use) {
        Symbol symbol = resolution.find(use);
        if (symbol == null || !symbol.isCaptured()) {
            return false;
        }
        Node inner = use;
        for (Node outer = nodes.parent(use); outer != null; inner = outer, outer = nodes.parent(outer)) {
            // The default of a plain parameter is computed by the function around.
            boolean isDefault = inner instanceof Variable parameter && !Tree.isSame(use, parameter.name());
            if (outer instanceof FunctionLiteral && !isDefault) {
                return !resolution.scopeOf(outer).equals(symbol.owner());
            }
        }
        return false;
    }

    /** As written, on one line. */
    String codeOf(Node node) {
        return snapshot.code().substring(node.span().start(), node.span().end()).replaceAll("\\s+", " ");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResolvedUnit unit && snapshot.equals(unit.snapshot);
    }

    @Override
    public int hashCode() {
        return snapshot.hashCode();
    }
}
