package nuthatch.vm.analysis.model;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.isJump;
import static nuthatch.vm.analysis.model.Forms.isLoop;
import static nuthatch.vm.analysis.model.Forms.isTruthy;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Break;
import nuthatch.vm.syntax.Statement.Continue;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Statement.Yield;

/** Where jumps lead, and whether control can come out at the end of a statement. */
public final class Exits {
    private final NodeMap<List<Statement>> jumps = new NodeMap<>();
    private final NodeMap<Boolean> completing = new NodeMap<>();

    Exits(Nodes nodes) {
        for (Statement statement : nodes.all(Statement.class)) {
            if (isJump(statement) || statement instanceof Yield) {
                Node target = nodes.enclosing(statement, outer -> receives(outer, statement));
                jumps.computeIfAbsent(target == null ? nodes.top() : target, () -> new ArrayList<>())
                        .add(statement);
            }
        }
    }

    private static boolean receives(Node outer, Statement jump) {
        return outer instanceof FunctionLiteral
                || (jump instanceof Return && outer instanceof BlockExpression)
                || (jump instanceof Break && (isLoop(outer) || outer instanceof Switch))
                || (jump instanceof Continue && isLoop(outer));
    }

    /**
     * The statements of one kind that belong to a node: the {@code return}, {@code yield} and {@code throw} of a function
     * or of the {@linkplain Nodes#top top level}, or the {@code break} and {@code continue} of a loop or switch.
     */
    public <T extends Statement> List<T> of(Node target, Class<T> kind) {
        return jumps.getOrDefault(target, List.of()).stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Whether the statement after it can be reached from it. */
    public boolean completes(Statement statement) {
        Boolean known = completing.get(statement);
        if (known == null) {
            known = judge(statement);
            completing.put(statement, known);
        }
        return known;
    }

    private boolean judge(Statement statement) {
        if (statement instanceof Block block) {
            return block.statements().stream().allMatch(this::completes);
        } else if (statement instanceof If choice) {
            return choice.whenFalse() == null || completes(choice.whenTrue()) || completes(choice.whenFalse());
        } else if (statement instanceof Try attempt) {
            return completes(attempt.body()) || attempt.catches().stream().anyMatch(clause -> completes(clause.body()));
        } else if (!of(statement, Break.class).isEmpty()) {
            return true;
        } else if (statement instanceof Switch choice) {
            return choice.otherwise() == null || completes(choice.otherwise());
        } else if (statement instanceof While loop) {
            return canFail(loop.condition());
        } else if (statement instanceof For loop) {
            return loop.condition() != null && canFail(loop.condition());
        } else if (statement instanceof DoWhile loop) {
            return canFail(loop.condition())
                    && (completes(loop.body()) || !of(loop, Continue.class).isEmpty());
        }
        return !isJump(statement);
    }

    private static boolean canFail(Expression condition) {
        return !(bare(condition) instanceof Literal literal && isTruthy(literal));
    }
}
