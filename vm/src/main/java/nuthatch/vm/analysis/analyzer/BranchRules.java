package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.contains;
import static nuthatch.vm.analysis.model.Forms.isJump;
import static nuthatch.vm.analysis.model.Forms.numberOf;
import static nuthatch.vm.analysis.model.Forms.statementsOf;
import static nuthatch.vm.syntax.Expression.BinaryOperator.AND;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Break;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Empty;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/** Branches that cannot be taken, or that make no difference. */
final class BranchRules {
    private BranchRules() {}

    @Rule(
            number = 205,
            id = "unreachable-code",
            message = "Unreachable code after '%s'.",
            explanation = "this never runs; a `return` gives only a value that begins on its own line")
    static void afterJump(Block block, Inspection at) {
        List<Statement> statements = statementsOf(block);
        for (int index = 1; index < statements.size(); index++) {
            Statement previous = statements.get(index - 1);
            if (isJump(previous) && !(statements.get(index) instanceof Break)) {
                at.warn(statements.get(index), keywordOf(previous));
                return;
            }
        }
    }

    @Rule(
            number = 211,
            id = "duplicate-case",
            message = "Duplicate case value.",
            explanation = "only the first `case` with a value is ever chosen")
    static void duplicateCase(Switch choice, Inspection at) {
        Set<Integer> seen = new HashSet<>();
        for (Case clause : choice.cases()) {
            if (!seen.add(at.spellingOf(clause.value()))) {
                at.warn(clause.value());
            }
        }
    }

    @Rule(
            number = 275,
            id = "missed-break",
            message = "A 'break' statement is probably missing in a 'switch' statement.",
            explanation = "this case runs on into the next; end it with `break`")
    static void fallsThrough(Switch choice, Inspection at) {
        List<Case> cases = choice.cases();
        for (int index = 0; index < cases.size(); index++) {
            Statement last = cases.get(index).body();
            boolean followed = index + 1 < cases.size() || choice.otherwise() != null;
            if (followed && !statementsOf(last).isEmpty() && at.exits().completes(last)) {
                while (last instanceof Block block && !block.statements().isEmpty()) {
                    last = block.statements().get(block.statements().size() - 1);
                }
                if (!(last instanceof Block)) {
                    at.warn(last);
                }
            }
        }
    }

    @Rule(
            number = 212,
            id = "duplicate-if-expression",
            message = "Detected pattern 'if (A) {...} else if (A) {...}'. Branch unreachable.",
            explanation = "an earlier branch has the same condition, so this one is never taken")
    static void duplicateCondition(If choice, Inspection at) {
        for (If earlier : earlierBranches(choice, at)) {
            if (at.sameValue(earlier.condition(), choice.condition())) {
                at.warn(choice.condition());
            }
        }
    }

    @Rule(
            number = 327,
            id = "subsumed-if-expression",
            message =
                    "Detected pattern 'if (A) {...} else if (B) {...}' where condition B is already covered by an earlier condition. Branch unreachable.",
            explanation = "an earlier branch takes every value that this one would; test the narrower range first")
    static void coveredCondition(If choice, Inspection at) {
        for (Bound later : Bound.readings(choice.condition())) {
            Number limit = numberOf(at.valueOf(later.limit()));
            if (limit == null || numberOf(at.valueOf(later.subject())) != null) {
                continue;
            }
            for (If branch : earlierBranches(choice, at)) {
                if (!at.same(branch.condition(), choice.condition())
                        && Bound.readings(branch.condition()).stream()
                                .anyMatch(earlier -> covers(earlier, later, limit.doubleValue(), at))) {
                    at.warn(choice.condition());
                }
            }
        }
    }

    private static boolean covers(Bound earlier, Bound later, double laterLimit, Inspection at) {
        Number limit = numberOf(at.valueOf(earlier.limit()));
        if (limit == null || earlier.above() != later.above() || !at.sameValue(earlier.subject(), later.subject())) {
            return false;
        }
        return laterLimit == limit.doubleValue()
                ? earlier.inclusive() || !later.inclusive()
                : (laterLimit > limit.doubleValue()) == later.above();
    }

    /** Each {@code if} whose {@code else} leads straight to this one. */
    private static List<If> earlierBranches(If choice, Inspection at) {
        List<If> earlier = new ArrayList<>();
        Node inner = choice;
        while (true) {
            Node outer = at.nodes().parent(inner);
            if (outer instanceof If branch && Tree.isSame(inner, branch.whenFalse())) {
                earlier.add(branch);
            } else if (!(outer instanceof Block block && holdsOneStatement(block))) {
                return earlier;
            }
            inner = outer;
        }
    }

    private static boolean holdsOneStatement(Block block) {
        return block.statements().stream()
                        .filter(statement -> !(statement instanceof Empty))
                        .limit(2)
                        .count()
                == 1;
    }

    @Rule(
            number = 329,
            id = "repeated-condition",
            message = "Condition repeats a condition from an outer 'if'.",
            explanation = "the enclosing `if` has just settled this; drop the test, or correct it")
    static void repeatedInside(If outer, Inspection at) {
        for (Statement body : Arrays.asList(outer.whenTrue(), outer.whenFalse())) {
            if (body instanceof Block block && firstThatActs(block) instanceof If inner) {
                Stream.concat(
                                Stream.of(inner.condition()),
                                BooleanRules.operandsOf(inner.condition(), AND, new ArrayList<>()).stream())
                        .filter(part -> at.sameValue(outer.condition(), part))
                        .findFirst()
                        .ifPresent(part -> at.warn(bare(part)));
            }
        }
    }

    private static @Nullable Statement firstThatActs(Block block) {
        return block.statements().stream()
                .filter(statement -> !(statement instanceof Declare) || contains(statement, Call.class::isInstance))
                .findFirst()
                .orElse(null);
    }

    @Rule(
            number = 323,
            id = "duplicate-ternary-condition",
            message = "Nested ternary condition duplicates the outer condition.",
            explanation = "an enclosing branch has settled this, so one of the two values is never chosen")
    static void repeatedInChoice(Conditional choice, Inspection at) {
        for (Node outer : at.nodes().ancestors(choice)) {
            Expression settled = outer instanceof If branch
                    ? branch.condition()
                    : outer instanceof Conditional branch ? branch.condition() : null;
            if (settled != null && at.sameValue(settled, choice.condition())) {
                at.warn(choice.condition());
            }
        }
    }

    @Rule(
            number = 213,
            id = "then-and-else-equals",
            message = "'then' statement is equivalent to 'else' statement.",
            explanation = "both branches do the same, so the condition makes no difference")
    static void equalBranches(If choice, Inspection at) {
        Statement otherwise = choice.whenFalse();
        List<Statement> one = statementsOf(choice.whenTrue());
        List<Statement> other = statementsOf(otherwise);
        if (otherwise != null
                && one.size() == other.size()
                && IntStream.range(0, one.size())
                        .allMatch(index -> at.model().structure().same(one.get(index), other.get(index)))) {
            at.warn(otherwise);
        }
    }

    @Rule(
            number = 214,
            id = "operator-returns-same-val",
            message = "Both branches of operator '<> ? <> : <>' are equivalent.",
            explanation = "both values are the same, so the condition makes no difference")
    static void equalChoices(Conditional choice, Inspection at) {
        if (at.same(choice.whenTrue(), choice.whenFalse())) {
            at.warn(choice);
        }
    }

    @Rule(
            number = 224,
            id = "empty-body",
            message = "%s has an empty body.",
            explanation = "this `;` is the whole body, and what follows runs regardless; delete it")
    static void strayBody(Empty empty, Inspection at) {
        Node owner = at.nodes().parent(empty);
        if (owner instanceof While) {
            at.warn(empty, "'while' loop");
        } else if (owner instanceof If choice && Tree.isSame(empty, choice.whenTrue())) {
            at.warn(empty, "'then' branch of 'if'");
        }
    }

    static String keywordOf(Statement jump) {
        return jump instanceof Return
                ? "return"
                : jump instanceof Throw ? "throw" : jump instanceof Break ? "break" : "continue";
    }
}
