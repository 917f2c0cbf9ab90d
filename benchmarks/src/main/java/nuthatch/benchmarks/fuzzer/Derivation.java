package nuthatch.benchmarks.fuzzer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import nuthatch.benchmarks.fuzzer.Fragment.Compound;
import nuthatch.benchmarks.fuzzer.Fragment.Layout;
import nuthatch.benchmarks.fuzzer.Fragment.Verbatim;

/** The making of one program, by random choices among productions. */
final class Derivation {
    /** The nearer to this depth, the likelier a simple production is. */
    private static final int MAX_DEPTH = 7;

    /** Sets neighboring seeds far apart, whose first numbers would otherwise be alike. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final Grammar grammar;

    /** This class's algorithm is part of its specification, so a seed means the same on every JVM. */
    private final Random random;

    private final SymbolTable scope = new SymbolTable();
    private Set<String> contexts = Set.of();
    private int depth;
    private int names;

    Derivation(Grammar grammar, long seed) {
        this.grammar = grammar;
        random = new Random(seed * SPREAD);
    }

    Fragment expand(String symbol) {
        List<Production> all = grammar.productionsOf(symbol).stream()
                .filter(production -> production.clauses().stream().allMatch(this::fits))
                .toList();
        if (all.isEmpty()) {
            throw new IllegalStateException("no production of " + symbol + " fits in " + contexts);
        }
        List<Production> simple = all.stream().filter(Production::simple).toList();
        Production chosen = choose(!simple.isEmpty() && random.nextInt(MAX_DEPTH) < depth ? simple : all);
        int step = simple.isEmpty() || chosen.simple() ? 0 : 1;
        depth += step;
        Fragment fragment = lines(Layout.LINES, chosen.clauses(), new HashMap<>());
        depth -= step;
        return fragment;
    }

    private boolean fits(Piece piece) {
        if (piece instanceof Piece.Clause clause) {
            return clause.pieces().stream().allMatch(this::fits);
        }
        if (piece instanceof Piece.Indented block) {
            return block.clauses().stream().allMatch(this::fits);
        }
        if (piece instanceof Piece.AnyVariable variable) {
            return !scope.namesOf(variable.type()).isEmpty();
        }
        return !(piece instanceof Piece.OnlyIn only) || contexts.contains(only.context());
    }

    private Production choose(List<Production> productions) {
        int rest =
                random.nextInt(productions.stream().mapToInt(Production::weight).sum());
        int index = 0;
        while (rest >= productions.get(index).weight()) {
            rest -= productions.get(index++).weight();
        }
        return productions.get(index);
    }

    /** Labels stand for the same names throughout one use of a production. */
    private Fragment lines(Layout layout, List<Piece.Clause> clauses, Map<String, String> labels) {
        List<Fragment> lines = new ArrayList<>();
        for (Piece.Clause clause : clauses) {
            lines.add(clause(clause, labels));
        }
        return layout == Layout.LINES && lines.size() == 1 ? lines.get(0) : new Compound(layout, lines);
    }

    private Fragment clause(Piece.Clause clause, Map<String, String> labels) {
        Set<String> outerContexts = contexts;
        List<SymbolTable.Entry> inner = new ArrayList<>();
        List<SymbolTable.Entry> outer = new ArrayList<>();
        List<Fragment> parts = new ArrayList<>();
        for (Piece piece : clause.pieces()) {
            if (piece instanceof Piece.InnerName name) {
                SymbolTable.Entry entry = new SymbolTable.Entry(nameOf(name.label(), labels), name.type());
                inner.add(entry);
                scope.add(entry);
                parts.add(new Verbatim(entry.name()));
            } else if (piece instanceof Piece.OuterName name) {
                SymbolTable.Entry entry = new SymbolTable.Entry(nameOf(name.label(), labels), name.type());
                outer.add(entry);
                parts.add(new Verbatim(entry.name()));
            } else if (piece instanceof Piece.Context context) {
                contexts = new HashSet<>(context.startsFunction() ? Set.of() : contexts);
                contexts.add(context.name());
            } else if (!(piece instanceof Piece.OnlyIn)) {
                parts.add(fragment(piece, labels));
            }
        }
        contexts = outerContexts;
        scope.removeAll(inner);
        outer.forEach(scope::add);
        return parts.size() == 1 && parts.get(0) instanceof Compound only ? only : new Compound(Layout.PHRASE, parts);
    }

    private Fragment fragment(Piece piece, Map<String, String> labels) {
        if (piece instanceof Piece.Nonterminal nonterminal) {
            Fragment fragment = expand(nonterminal.symbol());
            return nonterminal.layout() == Layout.OPERAND ? new Compound(Layout.OPERAND, List.of(fragment)) : fragment;
        }
        if (piece instanceof Piece.Repetition repetition) {
            List<Fragment> items = new ArrayList<>();
            for (int left = 1 + random.nextInt(repetition.most()); left > 0; left--) {
                items.add(expand(repetition.symbol()));
            }
            return new Compound(repetition.layout(), items);
        }
        if (piece instanceof Piece.Indented block) {
            int size = scope.size();
            Fragment fragment = lines(Layout.BLOCK, block.clauses(), labels);
            scope.truncate(size);
            return fragment;
        }
        if (piece instanceof Piece.AnyVariable variable) {
            String name = preferablyRecent(scope.namesOf(variable.type()));
            labels.put(variable.label(), name);
            return new Verbatim(name);
        }
        if (piece instanceof Piece.Mention mention) {
            return new Verbatim(nameOf(mention.label(), labels));
        }
        return new Verbatim(((Piece.Terminal) piece).text());
    }

    private String nameOf(String label, Map<String, String> labels) {
        return labels.computeIfAbsent(label, unseen -> unseen + ++names);
    }

    private String preferablyRecent(List<String> candidates) {
        return candidates.get(Math.max(random.nextInt(candidates.size()), random.nextInt(candidates.size())));
    }
}
