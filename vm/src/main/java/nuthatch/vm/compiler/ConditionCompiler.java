package nuthatch.vm.compiler;

import nuthatch.vm.runtime.Branches;
import nuthatch.vm.runtime.Instruction;
import nuthatch.vm.runtime.Label;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Tree;

/** Compiles an expression for its truth, to jumps, without making a bool. */
final class ConditionCompiler {
    private static final int EVERY_OUTCOME = Branches.LESS | Branches.EQUAL | Branches.GREATER;

    private final FunctionCompiler function;
    private final CodeBuilder code;

    ConditionCompiler(FunctionCompiler function) {
        this.function = function;
        code = function.code;
    }

    static boolean isComparison(BinaryOperator operator) {
        return operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL || outcomes(operator) != 0;
    }

    private static int outcomes(BinaryOperator operator) {
        return switch (operator) {
            case LESS -> Branches.LESS;
            case LESS_OR_EQUAL -> Branches.LESS | Branches.EQUAL;
            case GREATER -> Branches.GREATER;
            case GREATER_OR_EQUAL -> Branches.GREATER | Branches.EQUAL;
            default -> 0;
        };
    }

    /** Jumps to the label if the condition's truth is the wanted one, and otherwise falls through. */
    void branch(Expression condition, boolean wanted, Label label) {
        if (function.expressions.isPlain(condition)) {
            plainBranch(condition, wanted, label);
        } else {
            int register = function.expressions.push(condition);
            code.emit(condition, new Branches.IfTrue(register, wanted, label));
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
            code.emit(inner, new Branches.IfTrue(function.expressions.plainOperand(inner), wanted, label));
        }
        code.release(mark);
    }

    private Instruction comparison(Binary binary, boolean wanted, Label label) {
        int left = function.expressions.operand(binary.left());
        Object constant = binary.right() instanceof Literal literal
                ? Compilation.valueOf(literal)
                : function.compilation.constantNamed(binary.right());
        constant = constant == null ? null : Values.plain(constant);
        int outcomes = outcomes(binary.operator());
        if (outcomes == 0) {
            boolean equal = wanted == (binary.operator() == BinaryOperator.EQUAL);
            return constant instanceof Nil
                    ? new Branches.IfNull(left, equal, label)
                    : new Branches.IfEqual(left, function.expressions.operand(binary.right()), equal, label);
        }
        int taken = wanted ? outcomes : EVERY_OUTCOME & ~outcomes;
        return constant instanceof Long integer && integer == integer.intValue()
                ? new Branches.IfOrderedInteger(left, integer.intValue(), taken, label)
                : new Branches.IfOrdered(left, function.expressions.operand(binary.right()), taken, label);
    }
}
