package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.childrenOf;
import static nuthatch.vm.analysis.model.Forms.isJump;
import static nuthatch.vm.analysis.model.Forms.isLoop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.analysis.model.StructuralEquality;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Sequence;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;

/**
 * Finds neighbours that are copies of one another but for a few names and constants. Only those of the same build are
 * compared, and each with a limited number of others, so the cost is in proportion to their size.
 */
final class Similarity {
    /** How many earlier ones of its build each is compared with. Exact copies are found however far apart. */
    private static final int MOST_COMPARED = 64;

    /**
     * How large a piece must be to count.
     *
     * @param leastWeight of one that is worth a warning at all
     * @param weightPerDifference how much it must weigh for each word that may differ
     */
    record Threshold(int leastWeight, int weightPerDifference, int mostDifferences) {}

    /** A piece, as an index into those given, that is like an earlier one. */
    record Copy(int original, int copy, boolean exact) {}

    /** A piece laid out flat: all that must agree, and the words that may differ. */
    private static final class Outline {
        final List<Object> build = new ArrayList<>();
        final List<Object> words = new ArrayList<>();
        int weight;
    }

    private final NodeMap<Outline> outlines = new NodeMap<>();

    List<Copy> copiesAmong(List<? extends Node> pieces, Threshold threshold) {
        if (pieces.size() < 2) {
            return List.of();
        }
        Map<List<Object>, List<Integer>> byBuild = new LinkedHashMap<>();
        for (int index = 0; index < pieces.size(); index++) {
            Outline outline = outlineOf(pieces.get(index));
            if (outline.weight >= threshold.leastWeight) {
                byBuild.computeIfAbsent(outline.build, first -> new ArrayList<>())
                        .add(index);
            }
        }
        List<Copy> copies = new ArrayList<>();
        for (List<Integer> group : byBuild.values()) {
            Map<List<Object>, Integer> firsts = new HashMap<>();
            for (int at = 0; at < group.size(); at++) {
                int index = group.get(at);
                Outline outline = outlineOf(pieces.get(index));
                Integer twin = firsts.putIfAbsent(outline.words, index);
                int allowed = Math.min(threshold.mostDifferences, outline.weight / threshold.weightPerDifference);
                if (twin != null) {
                    copies.add(new Copy(twin, index, true));
                } else {
                    group.subList(Math.max(0, at - MOST_COMPARED), at).stream()
                            .filter(earlier -> isWithin(allowed, outline, outlineOf(pieces.get(earlier))))
                            .findFirst()
                            .ifPresent(earlier -> copies.add(new Copy(earlier, index, false)));
                }
            }
        }
        return copies;
    }

    private static boolean isWithin(int allowed, Outline one, Outline other) {
        int differences = 0;
        for (int index = 0; index < one.words.size() && differences <= allowed; index++) {
            differences += one.words.get(index).equals(other.words.get(index)) ? 0 : 1;
        }
        return differences <= allowed;
    }

    private Outline outlineOf(Node piece) {
        return outlines.computeIfAbsent(piece, () -> {
            Outline outline = new Outline();
            add(piece, outline);
            return outline;
        });
    }

    private static void add(Node node, Outline outline) {
        List<Node> children = childrenOf(node);
        Object word = StructuralEquality.word(node);
        if (node instanceof FunctionLiteral function) {
            children.removeIf(child -> Tree.isSame(child, function.writtenName()));
            word = function.name().startsWith("(") ? "(anonymous)" : function.name();
        } else if (node instanceof Call call && call.callee() instanceof Name callee) {
            outline.build.add(callee.text()); // To call another function is no small difference.
        }
        Collections.addAll(outline.build, node.getClass(), StructuralEquality.form(node), children.size());
        if (node instanceof Name
                || node instanceof Literal
                || node instanceof Template
                || node instanceof FunctionLiteral) {
            outline.words.add(word);
        }
        outline.weight += weightOf(node, children.size());
        children.forEach(child -> add(child, outline));
    }

    /** On the scale of Quirrel's thresholds: operators count most, and constants not at all. */
    private static int weightOf(Node node, int children) {
        if (node instanceof Binary || node instanceof Assignment) {
            return 3;
        } else if (node instanceof Conditional
                || node instanceof Index
                || node instanceof Member
                || node instanceof Case) {
            return 2;
        } else if (node instanceof Name || node instanceof Unary || node instanceof Increment) {
            return 1;
        } else if (node instanceof Call) {
            return Math.max(0, children - 2);
        } else if (node instanceof Template
                || node instanceof Block
                || node instanceof ArrayLiteral
                || node instanceof Sequence) {
            return children;
        } else if (node instanceof If || isLoop(node)) {
            // A body without braces weighs as much as one with them.
            return children
                    + (int) childrenOf(node).stream()
                            .filter(child -> child instanceof Statement && !(child instanceof Block))
                            .count();
        } else if (node instanceof FunctionLiteral || node instanceof Variable) {
            return children - 1;
        }
        return isJump(node) || node instanceof Yield || node instanceof Try ? children : 0;
    }
}
