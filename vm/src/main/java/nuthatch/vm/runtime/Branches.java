package nuthatch.vm.runtime;

/** Instructions that jump. Comparisons are fused with their jump, so a condition makes no bool. */
public final class Branches {
    // The outcomes of a comparison, as bits; an operator is the set of those for which it holds.
    public static final int LESS = 1;
    public static final int EQUAL = 2;
    public static final int GREATER = 4;

    private Branches() {}

    private static boolean holds(int outcomes, long left, long right) {
        return switch (outcomes) {
            case LESS -> left < right;
            case LESS | EQUAL -> left <= right;
            case GREATER -> left > right;
            default -> left >= right;
        };
    }

    private static String relation(int outcomes) {
        return ((outcomes & LESS) != 0 ? " <" : " >") + ((outcomes & EQUAL) != 0 ? "= " : " ");
    }

    abstract static class Branch extends Instruction {
        private final Label label;
        private Instruction destination = this;
        private boolean backward;

        Branch(Label label, int a, int b, int c) {
            super(a, b, c);
            this.label = label;
        }

        /** The position that it jumps to. */
        final int destination() {
            return label.position();
        }

        final Instruction jump(Fiber fiber) {
            return backward ? fiber.ticker.loop(fiber, destination) : destination;
        }

        final String goTo(Notation as) {
            return "goto " + as.destination(label.position());
        }

        @Override
        final void link(int ownPosition, Instruction[] all) {
            super.link(ownPosition, all);
            destination = all[label.position()];
            backward = label.position() <= ownPosition;
        }
    }

    public static final class Jump extends Branch {
        public Jump(Label label) {
            super(label, 0, 0, 0);
        }

        @Override
        Instruction execute(Fiber fiber, int a, int b, int c) {
            return jump(fiber);
        }

        @Override
        String describe(Notation as, int a, int b, int c) {
            return goTo(as);
        }
    }

    public static final class IfTrue extends Branch {
        private final boolean wanted;

        /** Jumps if the register's truth is the wanted one. */
        public IfTrue(int register, boolean wanted, Label label) {
            super(label, register, 0, 0);
            this.wanted = wanted;
        }

        @Override
        Instruction execute(Fiber fiber, int register, int b, int c) {
            return fiber.isTrue(fiber.base + register) == wanted ? jump(fiber) : next;
        }

        @Override
        String describe(Notation as, int register, int b, int c) {
            return (wanted ? "if " : "if !") + as.register(register) + " " + goTo(as);
        }
    }

    public static final class IfNull extends Branch {
        private final boolean wanted;

        public IfNull(int register, boolean wanted, Label label) {
            super(label, register, 0, 0);
            this.wanted = wanted;
        }

        @Override
        Instruction execute(Fiber fiber, int register, int b, int c) {
            boolean isNull = fiber.kind(fiber.base + register) == Tag.NULL;
            return isNull == wanted ? jump(fiber) : next;
        }

        @Override
        String describe(Notation as, int register, int b, int c) {
            return "if " + as.register(register) + (wanted ? " == null " : " != null ") + goTo(as);
        }
    }

    public static final class IfEqual extends Branch {
        private final boolean wanted;

        public IfEqual(int left, int right, boolean wanted, Label label) {
            super(label, left, right, 0);
            this.wanted = wanted;
        }

        @Override
        Instruction execute(Fiber fiber, int left, int right, int c) {
            int one = fiber.base + left;
            int other = fiber.base + right;
            if (!fiber.areIntegers(one, other)) {
                return decline(fiber);
            }
            return (fiber.payloads[one] == fiber.payloads[other]) == wanted ? jump(fiber) : next;
        }

        @Override
        Instruction general(Fiber fiber, int left, int right, int c) {
            return fiber.areEqual(fiber.base + left, fiber.base + right) == wanted ? jump(fiber) : next;
        }

        @Override
        String describe(Notation as, int left, int right, int c) {
            return "if " + as.register(left) + (wanted ? " == " : " != ") + as.register(right) + " " + goTo(as);
        }
    }

    public static final class IfOrdered extends Branch {

        public IfOrdered(int left, int right, int outcomes, Label label) {
            super(label, left, right, outcomes);
        }

        @Override
        Instruction execute(Fiber fiber, int left, int right, int outcomes) {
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
        Instruction general(Fiber fiber, int left, int right, int outcomes) {
            long order = Operators.compare(fiber, fiber.get(fiber.base + left), fiber.get(fiber.base + right));
            return holds(outcomes, order, 0) ? jump(fiber) : next;
        }

        @Override
        String describe(Notation as, int left, int right, int outcomes) {
            return "if " + as.register(left) + relation(outcomes) + as.register(right) + " " + goTo(as);
        }
    }

    /** Compares a register with an integer constant. */
    public static final class IfOrderedInteger extends Branch {

        public IfOrderedInteger(int left, int right, int outcomes, Label label) {
            super(label, left, right, outcomes);
        }

        @Override
        Instruction execute(Fiber fiber, int left, int right, int outcomes) {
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
        Instruction general(Fiber fiber, int left, int right, int outcomes) {
            return holds(outcomes, Operators.compare(fiber, fiber.get(fiber.base + left), (long) right), 0)
                    ? jump(fiber)
                    : next;
        }

        @Override
        String describe(Notation as, int left, int right, int outcomes) {
            return "if " + as.register(left) + relation(outcomes) + right + " " + goTo(as);
        }
    }

    /**
     * Steps a {@code foreach} and jumps to its body, unless it is over. The key, value and cursor are in three registers
     * in a row. A generator is resumed above them instead, and {@link Resumed} must follow.
     */
    public static final class Next extends Branch {

        public Next(int container, int key, Label body) {
            super(body, container, key, 0);
        }

        @Override
        Instruction execute(Fiber fiber, int container, int key, int c) {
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
        Instruction general(Fiber fiber, int container, int key, int c) {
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
            Iteration.Step step = Iteration.next(fiber, fiber.get(source), fiber.get(cursor));
            if (step == null) {
                return next;
            }
            fiber.set(keySlot, step.key());
            fiber.set(keySlot + 1, step.value());
            fiber.set(cursor, step.cursor());
            return jump(fiber);
        }

        @Override
        String describe(Notation as, int container, int key, int c) {
            return "if " + as.register(container) + " has a next " + as.register(key) + ", " + as.register(key + 1)
                    + " " + goTo(as);
        }

        private static int indexAt(Fiber fiber, int cursor) {
            return fiber.kind(cursor) == Tag.INTEGER ? (int) fiber.payloads[cursor] : 0;
        }

        private Instruction resume(Fiber fiber, Generator generator, int keySlot, int index) {
            if (generator.state() == Generator.State.DEAD) {
                return next;
            } else if (generator.state() == Generator.State.RUNNING) {
                throw new ScriptError("cannot iterate generator");
            }
            fiber.setInteger(keySlot, index);
            fiber.setInteger(keySlot + 2, index);
            return Calls.resume(fiber, generator, keySlot + 4, Link.PLAIN, Nil.NULL);
        }
    }

    /** Takes what the generator of a {@code foreach} has yielded and jumps to the body. */
    public static final class Resumed extends Branch {

        public Resumed(int container, int key, Label body) {
            super(body, container, key, 0);
        }

        @Override
        Instruction execute(Fiber fiber, int container, int key, int c) {
            if (fiber.object(fiber.base + container) instanceof Generator generator
                    && generator.state() != Generator.State.DEAD) {
                fiber.copy(fiber.base + key + 3, fiber.base + key + 1);
                return jump(fiber);
            }
            return next;
        }

        @Override
        String describe(Notation as, int container, int key, int c) {
            return "if " + as.register(container) + " has yielded " + as.register(key + 1) + " " + goTo(as);
        }
    }
}
