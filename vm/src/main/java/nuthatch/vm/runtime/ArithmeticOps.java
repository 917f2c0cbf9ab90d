package nuthatch.vm.runtime;

import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.UnaryOperator;

/** The ops for operators. They handle numbers themselves and leave everything else to {@link Operators}. */
final class ArithmeticOps {
    private ArithmeticOps() {}

    /** The op for an operator that evaluates both its operands. */
    static Op binary(BinaryOperator operator, int target, int left, int right) {
        return switch (operator) {
            case ADD -> new Add(target, left, right);
            case SUBTRACT -> new Subtract(target, left, right);
            case MULTIPLY -> new Multiply(target, left, right);
            case DIVIDE -> new Divide(target, left, right);
            case MODULO -> new Modulo(target, left, right);
            case BIT_AND, BIT_OR, BIT_XOR, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
                new Bitwise(operator, target, left, right);
            case COMPARE -> new Compare(target, left, right);
            case IN, NOT_IN -> new Contains(operator, target, left, right);
            default -> new Binary(operator, target, left, right);
        };
    }

    private static class Binary extends Op {
        final BinaryOperator operator;

        Binary(BinaryOperator operator, int target, int left, int right) {
            super(target, left, right);
            this.operator = operator;
        }

        @Override
        Op execute(Fiber fiber, int target, int left, int right) {
            return decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int target, int left, int right) {
            int base = fiber.base;
            fiber.set(
                    base + target, Operators.binary(fiber, operator, fiber.get(base + left), fiber.get(base + right)));
            return next;
        }
    }

    private static final class Add extends Binary {
        Add(int target, int left, int right) {
            super(BinaryOperator.ADD, target, left, right);
        }

        @Override
        Op execute(Fiber fiber, int target, int left, int right) {
            int base = fiber.base;
            if (fiber.areIntegers(base + left, base + right)) {
                fiber.setInteger(base + target, fiber.payloads[base + left] + fiber.payloads[base + right]);
            } else if (fiber.areNumbers(base + left, base + right)) {
                fiber.setFloat(base + target, fiber.number(base + left) + fiber.number(base + right));
            } else {
                return decline(fiber);
            }
            return next;
        }

        @Override
        Op general(Fiber fiber, int target, int left, int right) {
            int base = fiber.base;
            if (!Rope.suits(fiber, base + left)) {
                return super.general(fiber, target, left, right);
            }
            Object start = fiber.references[base + left];
            fiber.setRope(
                    base + target,
                    Rope.append(fiber.heap(), start, Operators.toString(fiber, fiber.get(base + right))));
            return next;
        }
    }

    private static final class Subtract extends Binary {
        Subtract(int target, int left, int right) {
            super(BinaryOperator.SUBTRACT, target, left, right);
        }

        @Override
        Op execute(Fiber fiber, int target, int left, int right) {
            int base = fiber.base;
            if (fiber.areIntegers(base + left, base + right)) {
                fiber.setInteger(base + target, fiber.payloads[base + left] - fiber.payloads[base + right]);
            } else if (fiber.areNumbers(base + left, base + right)) {
                fiber.setFloat(base + target, fiber.number(base + left) - fiber.number(base + right));
            } else {
                return decline(fiber);
            }
            return next;
        }
    }

    private static final class Multiply extends Binary {
        Multiply(int target, int left, int right) {
            super(BinaryOperator.MULTIPLY, target, left, right);
        }

        @Override
        Op execute(Fiber fiber, int target, int left, int right) {
            int base = fiber.base;
            if (fiber.areIntegers(base + left, base + right)) {
                fiber.setInteger(base + target, fiber.payloads[base + left] * fiber.payloads[base + right]);
            } else if (fiber.areNumbers(base + left, base + right)) {
                fiber.setFloat(base + target, fiber.number(base + left) * fiber.number(base + right));
            } else {
                return decline(fiber);
            }
            return next;
        }
    }

    private static final class Divide extends Binary {
        Divide(int target, int left, int right) {
            super(BinaryOperator.DIVIDE, target, left, right);
        }

        @Override
        Op execute(Fiber fiber, int target, int left, int right) {
            int base = fiber.base;
            if (fiber.areIntegers(base + left, base + right)) {
                if (fiber.payloads[base + right] <= 0) {
                    return decline(fiber);
                }
                fiber.setInteger(base + target, fiber.payloads[base + left] / fiber.payloads[base + right]);
            } else if (fiber.areNumbers(base + left, base + right) && fiber.number(base + right) != 0) {
                fiber.setFloat(base + target, fiber.number(base + left) / fiber.number(base + right));
            } else {
                return decline(fiber);
            }
            return next;
        }
    }

    private static final class Modulo extends Binary {
        Modulo(int target, int left, int right) {
            super(BinaryOperator.MODULO, target, left, right);
        }

        @Override
        Op execute(Fiber fiber, int target, int left, int right) {
            int base = fiber.base;
            if (!fiber.areIntegers(base + left, base + right) || fiber.payloads[base + right] == 0) {
                return decline(fiber);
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
        Op execute(Fiber fiber, int target, int left, int right) {
            int base = fiber.base;
            if (!fiber.areIntegers(base + left, base + right)) {
                return decline(fiber);
            }
            fiber.setInteger(
                    base + target,
                    Operators.bitwise(operator, fiber.payloads[base + left], fiber.payloads[base + right]));
            return next;
        }
    }

    private static final class Compare extends Binary {
        Compare(int target, int left, int right) {
            super(BinaryOperator.COMPARE, target, left, right);
        }

        @Override
        Op execute(Fiber fiber, int target, int left, int right) {
            int base = fiber.base;
            if (!fiber.areNumbers(base + left, base + right)) {
                return decline(fiber);
            }
            fiber.setInteger(base + target, fiber.compareNumbers(base + left, base + right));
            return next;
        }
    }

    private static final class Contains extends Binary {
        Contains(BinaryOperator operator, int target, int key, int container) {
            super(operator, target, key, container);
        }

        @Override
        Op execute(Fiber fiber, int target, int key, int container) {
            int base = fiber.base;
            if (!(fiber.object(base + container) instanceof Table table) || table.delegate() != null) {
                return decline(fiber);
            }
            fiber.setBool(base + target, (table.indexOf(fiber, base + key) >= 0) == (operator == BinaryOperator.IN));
            return next;
        }
    }

    static final class AddInteger extends Op {
        AddInteger(int target, int source, int amount) {
            super(target, source, amount);
        }

        @Override
        Op execute(Fiber fiber, int target, int source, int amount) {
            int base = fiber.base;
            int kind = fiber.kind(base + source);
            if (kind == Tag.INTEGER) {
                fiber.setInteger(base + target, fiber.payloads[base + source] + amount);
            } else if (kind == Tag.FLOAT) {
                fiber.setFloat(base + target, fiber.real(base + source) + (float) amount);
            } else {
                return decline(fiber);
            }
            return next;
        }

        @Override
        Op general(Fiber fiber, int target, int source, int amount) {
            Object left = fiber.get(fiber.base + source);
            fiber.set(fiber.base + target, Operators.binary(fiber, BinaryOperator.ADD, left, (long) amount));
            return next;
        }
    }

    static final class SubtractInteger extends Op {
        SubtractInteger(int target, int source, int amount) {
            super(target, source, amount);
        }

        @Override
        Op execute(Fiber fiber, int target, int source, int amount) {
            int base = fiber.base;
            int kind = fiber.kind(base + source);
            if (kind == Tag.INTEGER) {
                fiber.setInteger(base + target, fiber.payloads[base + source] - amount);
            } else if (kind == Tag.FLOAT) {
                fiber.setFloat(base + target, fiber.real(base + source) - (float) amount);
            } else {
                return decline(fiber);
            }
            return next;
        }

        @Override
        Op general(Fiber fiber, int target, int source, int amount) {
            Object left = fiber.get(fiber.base + source);
            fiber.set(fiber.base + target, Operators.binary(fiber, BinaryOperator.SUBTRACT, left, (long) amount));
            return next;
        }
    }

    /** For the operators that are functions of one value. */
    static final class Unary extends Op {
        private final UnaryOperator operator;

        Unary(UnaryOperator operator, int target, int source) {
            super(target, source);
            this.operator = operator;
        }

        @Override
        Op execute(Fiber fiber, int target, int source, int c) {
            int base = fiber.base;
            if (operator == UnaryOperator.NOT) {
                fiber.setBool(base + target, !fiber.isTrue(base + source));
            } else if (operator == UnaryOperator.NEGATE && fiber.kind(base + source) == Tag.INTEGER) {
                fiber.setInteger(base + target, -fiber.payloads[base + source]);
            } else if (operator == UnaryOperator.NEGATE && fiber.kind(base + source) == Tag.FLOAT) {
                fiber.setFloat(base + target, -fiber.real(base + source));
            } else {
                return decline(fiber);
            }
            return next;
        }

        @Override
        Op general(Fiber fiber, int target, int source, int c) {
            fiber.set(fiber.base + target, Operators.unary(fiber, operator, fiber.get(fiber.base + source)));
            return next;
        }
    }
}
