package nuthatch.vm.compiler;

import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Compiles the operators that have two operands. */
final class BinaryCompiler {
    private final FunctionCompiler function;
    private final Compilation compilation;
    private final CodeBuilder code;

    BinaryCompiler(FunctionCompiler function) {
        this.function = function;
        compilation = function.compilation;
        code = function.code;
    }

    void compile(Binary binary, int target) {
        BinaryOperator operator = binary.operator();
        if (operator == BinaryOperator.NOT_IN) {
            // To Quirrel this is an `in` that is the operand of a `!`.
            function.freeVariables.lookOver(binary, function.expressions.freezesLiterals());
        }
        Integer left = smallInteger(binary.left());
        Integer right = smallInteger(binary.right());
        if (operator.shortCircuits()) {
            code.move(binary, target, shortCircuit(binary));
            code.reportAsOne(code.position());
        } else if (ConditionCompiler.isComparison(operator)) {
            Label otherwise = new Label();
            function.conditions.plainBranch(binary, false, otherwise);
            int comparison = code.position() - 1;
            function.expressions.either(
                    binary,
                    target,
                    () -> code.load(binary, target, true),
                    otherwise,
                    () -> code.load(binary, target, false));
            code.reportAsOne(comparison);
        } else if (operator == BinaryOperator.ADD
                && left != null
                && !compilation.has(VersionDifference.ARITHMETIC_AS_WRITTEN)) {
            // 4.38 adds a literal on the right wherever it is written, so 1 + "a" is "a1".
            code.emit(
                    binary, new Arithmetic.AddInteger(target, function.expressions.plainOperand(binary.right()), left));
        } else if (right != null && operator == BinaryOperator.ADD) {
            code.emit(
                    binary, new Arithmetic.AddInteger(target, function.expressions.plainOperand(binary.left()), right));
        } else if (right != null && operator == BinaryOperator.SUBTRACT && right != Integer.MIN_VALUE) {
            code.emit(binary, subtraction(target, function.expressions.plainOperand(binary.left()), right));
        } else {
            code.emit(
                    binary,
                    new Arithmetic.Binary(
                            operator,
                            target,
                            function.expressions.operand(binary.left()),
                            function.expressions.operand(binary.right())));
        }
    }

    /** 4.38 adds in place of subtracting a literal. It shows with strings and metamethods: "a" - 1 is "a-1". */
    Arithmetic subtraction(int target, int source, int amount) {
        return compilation.has(VersionDifference.ARITHMETIC_AS_WRITTEN)
                ? new Arithmetic.SubtractInteger(target, source, amount)
                : new Arithmetic.AddInteger(target, source, -amount);
    }

    static @Nullable Integer smallInteger(Expression expression) {
        return expression instanceof Literal literal
                        && literal.value() instanceof Long value
                        && value == value.intValue()
                ? value.intValue()
                : null;
    }

    private int shortCircuit(Binary binary) {
        Label end = new Label();
        int register = function.expressions.plainPush(binary.left());
        code.emit(
                binary,
                binary.operator() == BinaryOperator.COALESCE
                        ? new Branch.IfNull(register, false, code.to(end))
                        : new Branch.IfTrue(register, binary.operator() == BinaryOperator.OR, code.to(end)));
        code.release(register);
        function.expressions.plainPush(binary.right());
        code.place(end);
        return register;
    }
}
