package nuthatch.vm.runtime;

import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.UnaryOperator;

/** Instructions for operators. They handle numbers themselves and leave everything else to {@link Operators}. */
public final class Arithmetic {
    private Arithmetic() {}

    /** The instruction for an operator that evaluates both its operands. */
    public static Instruction binary(BinaryOperator operator, int target, int left, int right) {
        return switch (operator) {
            case ADD -> new Add(target, left, right);
            case SUBTRACT -> new Subtract(target, left, right);
            case MULTIPLY -> new Multiply(target, left, right);
            case DIVIDE -> new Divide(target, left, right);
            case MODULO -> new Modulo(target, left, right);
            case BIT_AND, BIT_OR, BIT_XOR, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
                new Bitwise(operator, target, left, right);
            default -> new Binary(operator, target, left, right);
        };
    }

    private static class Binary extends Instruction {
        final BinaryOperator operator;
        final int target;
        final int left;
        final int right;

        Binary(BinaryOperator operator, int target, int left, int right) {
            this.operator = operator;
            this.target = target;
            this.left = left;
            this.right = right;
        }

        @Override
        Instruction execute(Fiber fiber) {
            return general(fiber);
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = " + as.register(left) + " " + operator.spelling() + " " + as.register(right);
        }

        final Instruction general(Fiber fiber) {
            fiber.at(this);
            int base = fiber.base;
            fiber.set(
                    base + target, Operators.binary(fiber, operator, fiber.get(base + left), fiber.get(base + right)));
            return next;
        }

        final boolean areIntegers(Fiber fiber, int base) {
            return fiber.kind(base + left) == Tag.INTEGER && fiber.kind(base + right) == Tag.INTEGER;
        }

        final boolean areNumbers(Fiber fiber, int base) {
            return fiber.isNumber(base + left) && fiber.isNumber(base + right);
        }
    }

    private static final class Add extends Binary {
        Add(int target, int left, int right) {
            super(BinaryOperator.ADD, target, left, right);
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            if (areIntegers(fiber, base)) {
                fiber.setInteger(base + target, fiber.payloads[base + left] + fiber.payloads[base + right]);
            } else if (areNumbers(fiber, base)) {
                fiber.setFloat(base + target, fiber.number(base + left) + fiber.number(base + right));
            } else {
                return general(fiber);
            }
            return next;
        }
    }

    private static final class Subtract extends Binary {
        Subtract(int target, int left, int right) {
            super(BinaryOperator.SUBTRACT, target, left, right);
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            if (areIntegers(fiber, base)) {
                fiber.setInteger(base + target, fiber.payloads[base + left] - fiber.payloads[base + right]);
            } else if (areNumbers(fiber, base)) {
                fiber.setFloat(base + target, fiber.number(base + left) - fiber.number(base + right));
            } else {
                return general(fiber);
            }
            return next;
        }
    }

    private static final class Multiply extends Binary {
        Multiply(int target, int left, int right) {
            super(BinaryOperator.MULTIPLY, target, left, right);
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            if (areIntegers(fiber, base)) {
                fiber.setInteger(base + target, fiber.payloads[base + left] * fiber.payloads[base + right]);
            } else if (areNumbers(fiber, base)) {
                fiber.setFloat(base + target, fiber.number(base + left) * fiber.number(base + right));
            } else {
                return general(fiber);
            }
            return next;
        }
    }

    private static final class Divide extends Binary {
        Divide(int target, int left, int right) {
            super(BinaryOperator.DIVIDE, target, left, right);
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            if (areIntegers(fiber, base)) {
                if (fiber.payloads[base + right] <= 0) {
                    return general(fiber);
                }
                fiber.setInteger(base + target, fiber.payloads[base + left] / fiber.payloads[base + right]);
            } else if (areNumbers(fiber, base) && fiber.number(base + right) != 0) {
                fiber.setFloat(base + target, fiber.number(base + left) / fiber.number(base + right));
            } else {
                return general(fiber);
            }
            return next;
        }
    }

    private static final class Modulo extends Binary {
        Modulo(int target, int left, int right) {
            super(BinaryOperator.MODULO, target, left, right);
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            if (!areIntegers(fiber, base) || fiber.payloads[base + right] == 0) {
                return general(fiber);
            }
            fiber.setInteger(base + target, fiber.payloads[base + left] % fiber.payloads[base + right]);
            return next;
        }
    }

    private static final class Bitwise extends Binary {
        Bitwise(BinaryOperator operator, int target, int left, int right) {
            super(operator, target, left, right);
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            if (!areIntegers(fiber, base)) {
                return general(fiber);
            }
            fiber.setInteger(
                    base + target,
                    Operators.bitwise(operator, fiber.payloads[base + left], fiber.payloads[base + right]));
            return next;
        }
    }

    public static final class AddInteger extends Instruction {
        private final int target;
        private final int source;
        private final long amount;

        public AddInteger(int target, int source, long amount) {
            this.target = target;
            this.source = source;
            this.amount = amount;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            int kind = fiber.kind(base + source);
            if (kind == Tag.INTEGER) {
                fiber.setInteger(base + target, fiber.payloads[base + source] + amount);
            } else if (kind == Tag.FLOAT) {
                fiber.setFloat(base + target, fiber.number(base + source) + (float) amount);
            } else {
                fiber.at(this);
                fiber.set(base + target, Operators.binary(fiber, BinaryOperator.ADD, fiber.get(base + source), amount));
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = " + as.register(source) + " + " + amount;
        }
    }

    /** For the operators that are functions of one value. */
    public static final class Unary extends Instruction {
        private final UnaryOperator operator;
        private final int target;
        private final int source;

        public Unary(UnaryOperator operator, int target, int source) {
            this.operator = operator;
            this.target = target;
            this.source = source;
        }

        public UnaryOperator operator() {
            return operator;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            if (operator == UnaryOperator.NOT) {
                fiber.setBool(base + target, !fiber.isTrue(base + source));
            } else {
                fiber.at(this);
                fiber.set(base + target, Operators.unary(fiber, operator, fiber.get(base + source)));
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = " + operator.spelling() + as.register(source);
        }
    }
}
