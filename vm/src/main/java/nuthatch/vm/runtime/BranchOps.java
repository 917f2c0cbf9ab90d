package nuthatch.vm.runtime;

import nuthatch.vm.bytecode.Relation;
import org.jspecify.annotations.Nullable;

/** The ops that jump. Comparisons are fused with their jump, so a condition makes no bool. */
final class BranchOps {
    // The outcomes of a comparison, as bits; an operator is the set of those for which it holds.
    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;

    private BranchOps() {}

    private static int outcomesOf(Relation relation) {
        return switch (relation) {
            case LESS -> LESS;
            case LESS_OR_EQUAL -> LESS | EQUAL;
            case GREATER -> GREATER;
            case GREATER_OR_EQUAL -> GREATER | EQUAL;
        };
    }

    private static boolean holds(int outcomes, long left, long right) {
        return switch (outcomes) {
            case LESS -> left < right;
            case LESS | EQUAL -> left <= right;
            case GREATER -> left > right;
            default -> left >= right;
        };
    }

    abstract static class BranchOp extends Op {
        private final int jumpPosition;
        private Op destination = this;
        private boolean backward;

        BranchOp(int jumpPosition, int a, int b, int c) {
            super(a, b, c);
            this.jumpPosition = jumpPosition;
        }

        /** The position that it jumps to. */
        final int destination() {
            return jumpPosition;
        }

        /** Whether an op is the one that it jumps to. */
        final boolean jumpsTo(@Nullable Op op) {
            return destination.equals(op);
        }

        final Op jump(Fiber fiber) {
            return backward ? fiber.ticker.loop(fiber, destination) : destination;
        }

        @Override
        final void link(int ownPosition, Op[] all) {
            super.link(ownPosition, all);
            destination = all[jumpPosition];
            backward = jumpPosition <= ownPosition;
        }
    }

    static final class Jump extends BranchOp {
        Jump(int destination) {
            super(destination, 0, 0, 0);
        }

        @Override
        Op execute(Fiber fiber, int a, int b, int c) {
            return jump(fiber);
        }
    }

    static final class IfTrue extends BranchOp {
        private final boolean wanted;

        /** Jumps if the register's truth is the wanted one. */
        IfTrue(int register, boolean wanted, int destination) {
            super(destination, register, 0, 0);
            this.wanted = wanted;
        }

        @Override
        Op execute(Fiber fiber, int register, int b, int c) {
            return fiber.isTrue(fiber.base + register) == wanted ? jump(fiber) : next;
        }
    }

    static final class IfNull extends BranchOp {
        private final boolean wanted;

        IfNull(int register, boolean wanted, int destination) {
            super(destination, register, 0, 0);
            this.wanted = wanted;
        }

        @Override
        Op execute(Fiber fiber, int register, int b, int c) {
            boolean isNull = fiber.kind(fiber.base + register) == Tag.NULL;
            return isNull == wanted ? jump(fiber) : next;
        }
    }

    static final class IfEqual extends BranchOp {
        private final boolean wanted;

        IfEqual(int left, int right, boolean wanted, int destination) {
            super(destination, left, right, 0);
            this.wanted = wanted;
        }

        @Override
        Op execute(Fiber fiber, int left, int right, int c) {
            int one = fiber.base + left;
            int other = fiber.base + right;
            if (!fiber.areIntegers(one, other)) {
                return decline(fiber);
            }
            return (fiber.payloads[one] == fiber.payloads[other]) == wanted ? jump(fiber) : next;
        }

        @Override
        Op general(Fiber fiber, int left, int right, int c) {
            return fiber.areEqual(fiber.base + left, fiber.base + right) == wanted ? jump(fiber) : next;
        }
    }

    static final class IfOrdered extends BranchOp {

        IfOrdered(int left, int right, Relation relation, int destination) {
            super(destination, left, right, outcomesOf(relation));
        }

        @Override
        Op execute(Fiber fiber, int left, int right, int outcomes) {
            int one = fiber.base + left;
            int other = fiber.base + right;
            if (fiber.areIntegers(one, other)) {
                return holds(outcomes, fiber.payloads[one], fiber.payloads[other]) ? jump(fiber) : next;
            } else if (fiber.areNumbers(one, other)) {
                int order = Operators.compareFloats(fiber.number(one), fiber.number(other));
                return holds(outcomes, order, 0) ? jump(fiber) : next;
            }
            return decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int left, int right, int outcomes) {
            long order = Operators.compare(fiber, fiber.get(fiber.base + left), fiber.get(fiber.base + right));
            return holds(outcomes, order, 0) ? jump(fiber) : next;
        }
    }

    /** Compares a register with an integer constant. */
    static final class IfOrderedInteger extends BranchOp {

        IfOrderedInteger(int left, int right, Relation relation, int destination) {
            super(destination, left, right, outcomesOf(relation));
        }

        @Override
        Op execute(Fiber fiber, int left, int right, int outcomes) {
            int slot = fiber.base + left;
            if (fiber.kind(slot) == Tag.INTEGER) {
                return holds(outcomes, fiber.payloads[slot], right) ? jump(fiber) : next;
            } else if (fiber.kind(slot) == Tag.FLOAT) {
                return holds(outcomes, Operators.compareFloats(fiber.real(slot), (float) right), 0)
                        ? jump(fiber)
                        : next;
            }
            return decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int left, int right, int outcomes) {
            return holds(outcomes, Operators.compare(fiber, fiber.get(fiber.base + left), (long) right), 0)
                    ? jump(fiber)
                    : next;
        }
    }

    /**
     * Steps a {@code foreach} and jumps to its body, unless it is over. The key, value and cursor are in three
     * registers in a row. A generator is resumed above them instead, and {@link Resumed} must follow.
     */
    static final class Next extends BranchOp {

        Next(int container, int key, int body) {
            super(body, container, key, 0);
        }

        @Override
        Op execute(Fiber fiber, int container, int key, int c) {
            int source = fiber.base + container;
            int keySlot = fiber.base + key;
            int index = indexAt(fiber, keySlot + 2);
            if (fiber.mutableObject(source) instanceof Array array && index >= 0) {
                if (index >= array.size()) {
                    return next;
                } else if (array.load(index, fiber, keySlot + 1, 0)) {
                    fiber.setInteger(keySlot, index);
                    fiber.setInteger(keySlot + 2, index + 1L);
                    return jump(fiber);
                }
            }
            return decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int container, int key, int c) {
            int source = fiber.base + container;
            int keySlot = fiber.base + key;
            int cursor = keySlot + 2;
            int index = indexAt(fiber, cursor);
            Object object = fiber.object(source);
            if (object instanceof Generator generator) {
                return resume(fiber, generator, keySlot, fiber.kind(cursor) == Tag.INTEGER ? index + 1 : 0);
            }
            int position = Iteration.load(fiber, source, Math.max(index, 0), keySlot);
            if (position >= 0) {
                fiber.setInteger(cursor, position + 1L);
                return jump(fiber);
            }
            Iteration.Step step = Iteration.next(fiber, fiber.get(source), fiber.get(cursor), found -> {
                fiber.set(keySlot, found);
                fiber.set(cursor, found);
            });
            if (step == null) {
                return next;
            }
            fiber.set(keySlot, step.key());
            fiber.set(keySlot + 1, step.value());
            fiber.set(cursor, step.cursor());
            return jump(fiber);
        }

        private static int indexAt(Fiber fiber, int cursor) {
            return fiber.kind(cursor) == Tag.INTEGER ? (int) fiber.payloads[cursor] : 0;
        }

        private Op resume(Fiber fiber, Generator generator, int keySlot, int index) {
            if (generator.state() == Generator.State.DEAD) {
                return next;
            } else if (generator.state() == Generator.State.RUNNING) {
                throw new ScriptError("cannot iterate generator");
            }
            fiber.setInteger(keySlot, index);
            fiber.setInteger(keySlot + 2, index);
            return CallProtocol.resume(fiber, generator, keySlot + 4, CallFlags.PLAIN, Nil.NULL);
        }
    }

    /** Takes what the generator of a {@code foreach} has yielded and jumps to the body. */
    static final class Resumed extends BranchOp {

        Resumed(int container, int key, int body) {
            super(body, container, key, 0);
        }

        @Override
        Op execute(Fiber fiber, int container, int key, int c) {
            if (fiber.object(fiber.base + container) instanceof Generator generator
                    && generator.state() != Generator.State.DEAD) {
                fiber.copy(fiber.base + key + 3, fiber.base + key + 1);
                return jump(fiber);
            }
            return next;
        }
    }
}
