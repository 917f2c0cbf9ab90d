package nuthatch.vm.bytecode;

import java.util.List;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.UnaryOperator;

/** Instructions for the operators. Those that compare or short-circuit are compiled to a {@link Branch} instead. */
public sealed interface Arithmetic extends Instruction {
    record Binary(BinaryOperator operator, int target, int left, int right) implements Arithmetic {
        @Override
        public String mnemonic() {
            return switch (operator) {
                case ADD -> "Add";
                case SUBTRACT -> "Subtract";
                case MULTIPLY -> "Multiply";
                case DIVIDE -> "Divide";
                case MODULO -> "Modulo";
                case BIT_AND, BIT_OR, BIT_XOR, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> "Bitwise";
                case COMPARE -> "Compare";
                case IN, NOT_IN -> "Contains";
                default -> "Binary";
            };
        }

        @Override
        public List<Integer> reads() {
            return List.of(left, right);
        }
    }

    /** Adds a constant as {@code +} does, so the source may be of any type. */
    record AddInteger(int target, int source, int amount) implements Arithmetic {
        @Override
        public List<Integer> reads() {
            return List.of(source);
        }
    }

    /** Subtracts a constant as {@code -} does, so the source may be of any type. */
    record SubtractInteger(int target, int source, int amount) implements Arithmetic {
        @Override
        public List<Integer> reads() {
            return List.of(source);
        }
    }

    /** Applies {@code -}, {@code !}, {@code ~}, {@code typeof} or {@code clone}. */
    record Unary(UnaryOperator operator, int target, int source) implements Arithmetic {
        @Override
        public List<Integer> reads() {
            return List.of(source);
        }
    }
}
