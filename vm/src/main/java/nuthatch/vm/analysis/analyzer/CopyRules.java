package nuthatch.vm.analysis.analyzer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.vm.analysis.analyzer.Similarity.Copy;
import nuthatch.vm.analysis.analyzer.Similarity.Threshold;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Declare;

/** Code that was copied, and perhaps not changed as much as it should have been. */
final class CopyRules {
    private static final Threshold FUNCTIONS = new Threshold(45, 45, 3);
    private static final Threshold VALUES = new Threshold(23, 33, 2);

    private CopyRules() {}

    @Rule(
            number = 255,
            id = "duplicate-function",
            message = "Duplicate function body. Consider functions '%s' and '%s'.",
            explanation = "two long functions do the same; keep one, or make the change that the copy was for")
    static void duplicateFunction(Script script, Inspection at) {
        copiedFunctions(at, true);
    }

    @Rule(
            number = 258,
            id = "similar-function",
            message = "Function bodies are very similar. Consider functions '%s' and '%s'.",
            explanation = "two long functions differ in a few words; make those the parameters of one")
    static void similarFunction(Script script, Inspection at) {
        copiedFunctions(at, false);
    }

    @Rule(
            number = 257,
            id = "duplicate-assigned-expr",
            message = "Duplicate of the assigned expression.",
            explanation =
                    "an earlier variable has the same long value; use it, or make the change that the copy was for")
    static void duplicateValue(Block block, Inspection at) {
        copiedValues(block, at, true);
    }

    @Rule(
            number = 259,
            id = "similar-assigned-expr",
            message = "Assigned expression is very similar to one of the previous ones.",
            explanation = "an earlier variable has nearly the same long value; make both with one function")
    static void similarValue(Block block, Inspection at) {
        copiedValues(block, at, false);
    }

    private static void copiedFunctions(Inspection at, boolean exact) {
        List<Stream<Expression>> neighbourhoods = new ArrayList<>();
        at.nodes().all(Block.class).forEach(block -> neighbourhoods.add(declaredIn(block).stream()));
        at.nodes()
                .all(TableLiteral.class)
                .forEach(table -> neighbourhoods.add(table.members().stream().map(Member::value)));
        at.nodes()
                .all(ClassLiteral.class)
                .forEach(type -> neighbourhoods.add(type.members().stream().map(Member::value)));
        for (Stream<Expression> values : neighbourhoods) {
            List<FunctionLiteral> functions = values.filter(FunctionLiteral.class::isInstance)
                    .map(FunctionLiteral.class::cast)
                    .toList();
            for (Copy copy : at.similarity()
                    .copiesAmong(functions.stream().map(FunctionLiteral::body).toList(), FUNCTIONS)) {
                FunctionLiteral later = functions.get(copy.copy());
                if (copy.exact() == exact) {
                    at.warn(later, functions.get(copy.original()).name(), later.name());
                }
            }
        }
    }

    private static void copiedValues(Block block, Inspection at, boolean exact) {
        List<Expression> values = declaredIn(block);
        for (Copy copy : at.similarity().copiesAmong(values, VALUES)) {
            if (copy.exact() == exact) {
                at.warn(values.get(copy.copy()));
            }
        }
    }

    /** The values of the statements that each declare one variable. */
    private static List<Expression> declaredIn(Block block) {
        List<Expression> values = new ArrayList<>();
        for (Statement statement : block.statements()) {
            if (statement instanceof Declare declare && declare.variables().size() == 1) {
                Optional.ofNullable(declare.variables().get(0).value()).ifPresent(values::add);
            }
        }
        return values;
    }
}
