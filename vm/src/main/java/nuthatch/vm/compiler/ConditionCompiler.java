package nuthatch.vm.compiler;

import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Relation;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/** Compiles an expression for its truth, to jumps, without making a bool. */
final class ConditionCompiler {
    private final FunctionCompiler function;
    private final CodeBuilder code;

    ConditionCompiler(FunctionCompiler function) {
        this.function = function;
        code = function.code;
    }

    static boolean isComparison(BinaryOperator operator) {
        return operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL || relation(operator) != null;
    }

    private static @Nullable Relation relation(BinaryOperator operator) {
        return switch (operator) {
            case LESS -> Relation.LESS;
            case LESS_OR_EQUAL -> Relation.LESS_OR_EQUAL;
            case GREATER -> Relation.GREATER;
            case GREATER_OR_EQUAL -> Relation.GREATER_OR_EQUAL;
            default -> null;
        };
    }

    /** Jumps to the label if the condition's truth is the wanted one, and otherwise falls through. */
    void branch(Expression condition, boolean wanted, Label label) {
        if (function.expressions.isPlain(condition)) {
            plainBranch(condition, wanted, label);
        } else {
            int register = function.expressions.push(condition);
            code.emit(condition, new Branch.IfTrue(register, wanted, code.to(label)));
            code.release(register);
        }
    }

    /** For the places where Quirrel does not fold; see {@link ExpressionCompiler}. */
    void plainBranch(Expression condition, boolean wanted, Label label) {
        Expression inner = Tree.withoutParentheses(condition);
        int mark = code.top();
        if (inner instanceof Unary unary && unary.operator() == UnaryOperator.NOT) {
            branch(unary.operand(), !wanted, label);
        } else if (inner instanceof Binary binary
                && (binary.operator() == BinaryOperator.AND || binary.operator() == BinaryOperator.OR)) {
            boolean deciding = binary.operator() == BinaryOperator.OR;
            Label skip = new Label();
            plainBranch(binary.left(), deciding, deciding == wanted ? label : skip);
            plainBranch(binary.right(), wanted, label);
            code.place(skip);
        } else if (inner instanceof Binary binary && isComparison(binary.operator())) {
            code.emit(binary, comparison(binary, wanted, label));
        } else {
            code.emit(inner, new Branch.IfTrue(function.expressions.plainOperand(inner), wanted, code.to(label)));
        }
        code.release(mark);
    }

    private Instruction comparison(Binary binary, boolean wanted, Label label) {
        int left = function.expressions.operand(binary.left());
        Object constant = binary.right() instanceof Literal literal
                ? function.compilation.valueOf(literal)
                : function.compilation.constantNamed(binary.right());
        constant = constant == null ? null : Values.plain(constant);
        Relation relation = relation(binary.operator());
        if (relation == null) {
            boolean equal = wanted == (binary.operator() == BinaryOperator.EQUAL);
            return constant instanceof Nil
                    ? new Branch.IfNull(left, equal, code.to(label))
                    : new Branch.IfEqual(left, function.expressions.operand(binary.right()), equal, code.to(label));
        }
        Relation taken = wanted ? relation : relation.negated();
        return constant instanceof Long integer && integer == integer.intValue()
                ? new Branch.IfOrderedInteger(left, integer.intValue(), taken, code.to(label))
                : new Branch.IfOrdered(left, function.expressions.operand(binary.right()), taken, code.to(label));
    }
}
