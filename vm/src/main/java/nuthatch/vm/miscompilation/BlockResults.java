package nuthatch.vm.miscompilation;

import java.util.List;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Break;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/**
 * In Quirrel the {@code return} of a block expression sets the result and is then a {@code break}, so it leaves only the
 * nearest loop or {@code switch}. And nothing sets the result of a block that ends in another way.
 */
final class BlockResults {
    private boolean returnsEarly;
    private boolean breaks;

    private BlockResults() {}

    static void check(Miscompilations search, BlockExpression block, boolean isValueUsed) {
        BlockResults results = new BlockResults();
        results.visit(block.body(), true, true);
        if (results.returnsEarly) {
            search.report(
                    Miscompilation.BLOCK_RESULT,
                    block,
                    "leaves only the loop or 'switch' at a 'return' in this block, and runs on");
        } else if (isValueUsed
                && (results.breaks || !alwaysLeaves(block.body()))
                && !search.script.version().has(VersionDifference.BLOCK_GIVES_NULL)) {
            search.report(
                    Miscompilation.BLOCK_RESULT,
                    block,
                    "gives a leftover value, not null, when this block ends without 'return'");
        }
    }

    /**
     * @param isLast whether the block ends when the node does
     * @param breakEnds whether the block ends at a {@code break} here
     */
    private void visit(Node node, boolean isLast, boolean breakEnds) {
        if (node instanceof Return) {
            returnsEarly |= !breakEnds;
        } else if (node instanceof Break) {
            breaks |= breakEnds;
        } else if (node instanceof Block block) {
            List<Statement> statements = block.statements();
            for (int index = 0; index < statements.size(); index++) {
                visit(statements.get(index), isLast && index == statements.size() - 1, breakEnds);
            }
        } else if (node instanceof If || node instanceof Try || node instanceof Catch || node instanceof Case) {
            Tree.forEachChild(node, child -> visit(child, isLast, breakEnds));
        } else if (node instanceof Statement) {
            Tree.forEachChild(node, child -> visit(child, false, isLast));
        }
    }

    private static boolean alwaysLeaves(@Nullable Statement statement) {
        if (statement instanceof Block block) {
            return block.statements().stream().anyMatch(BlockResults::alwaysLeaves);
        } else if (statement instanceof If choice) {
            return alwaysLeaves(choice.whenTrue()) && alwaysLeaves(choice.whenFalse());
        } else if (statement instanceof Try attempt) {
            return alwaysLeaves(attempt.body())
                    && attempt.catches().stream().allMatch(clause -> alwaysLeaves(clause.body()));
        } else if (statement instanceof Switch choice) {
            return alwaysLeaves(choice.otherwise());
        } else if (statement instanceof While loop) {
            return loop.condition() instanceof Literal literal && Boolean.TRUE.equals(literal.value());
        }
        return statement instanceof Return
                || statement instanceof Throw
                || (statement instanceof For loop && loop.condition() == null);
    }
}
