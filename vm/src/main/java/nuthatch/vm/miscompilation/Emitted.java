package nuthatch.vm.miscompilation;

import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** One instruction of Quirrel's code, with no more detail than its optimizer looks at. */
final class Emitted {
    enum Kind {
        INTEGER,
        FLOAT,
        BOOL,
        /** Loads a string, an object or an integer of more than 32 bits. */
        CONSTANT,
        /** Loads a free variable, or the running function. */
        FREE_VARIABLE,
        COPY,
        /** {@code <}, {@code <=}, {@code >}, {@code >=} or {@code <=>}. */
        COMPARISON,
        EQUALITY,
        /** Jumps if its operand is false. */
        TEST,
        /** A comparison and its test in one. */
        COMPARING_TEST,
        ADDITION,
        /** Adds an integer that it holds itself. */
        INTEGER_ADDITION,
        /** The other arithmetic, and the bitwise operators. */
        ARITHMETIC,
        /** A prefix operator, or a read by a key that it holds itself. */
        CALCULATION,
        INDEX,
        STORE,
        METHOD,
        APPEND,
        CLOSE,
        RETURN,
        OTHER;

        boolean isNumber() {
            return this == INTEGER || this == FLOAT;
        }

        /** Whether it can put its result straight where the next instruction would copy it. */
        boolean canBeRedirected() {
            return switch (this) {
                case INTEGER, FLOAT, BOOL, CONSTANT -> true;
                case COMPARISON, ADDITION, INTEGER_ADDITION, ARITHMETIC, CALCULATION, INDEX -> true;
                default -> false;
            };
        }

        /** Whether it can hold its right operand itself, in place of the instruction that loads it. */
        boolean absorbs(Kind load) {
            return switch (this) {
                case ADDITION -> load == INTEGER;
                case METHOD -> load == CONSTANT;
                case INDEX, STORE -> load == INTEGER || load == CONSTANT;
                case EQUALITY, APPEND -> load.isNumber() || load == BOOL || load == CONSTANT;
                default -> false;
            };
        }
    }

    Kind kind;

    @Nullable
    Operand result;

    @Nullable
    Operand left;

    /** The right operand, the key, or the only operand. */
    @Nullable
    Operand right;

    /** The expression that a comparison computes, or whose variables a close is for. */
    @Nullable
    Expression computes;

    /** That of arithmetic. */
    @Nullable
    BinaryOperator operator;

    /** The number that it loads, where that is known. */
    @Nullable
    Number value;

    boolean isJumpTarget;

    /** The innermost expression with a jump that passes over it or lands on it. */
    @Nullable
    Expression jumpedBy;

    Emitted(Kind kind, @Nullable Operand result, @Nullable Operand left, @Nullable Operand right) {
        this.kind = kind;
        this.result = result;
        this.left = left;
        this.right = right;
    }

    boolean givesTemporary(@Nullable Operand operand) {
        return result != null && result.isTemporary() && result.sharesRegisterWith(operand);
    }
}
