package nuthatch.vm.runtime;

/** Instructions that jump. Comparisons are fused with their jump, so a condition makes no bool. */
public final class Branches {
    // The outcomes of a comparison, as bits; an operator is the set of those for which it holds.
    public static final int LESS = 1;
    public static final int EQUAL = 2;
    public static final int GREATER = 4;

    private Branches() {}

    private static int outcome(long left, long right) {
        return left < right ? LESS : left == right ? EQUAL : GREATER;
    }

    private static String relation(int outcomes) {
        return ((outcomes & LESS) != 0 ? " <" : " >") + ((outcomes & EQUAL) != 0 ? "= " : " ");
    }

    abstract static class Branch extends Instruction {
        private final Label label;
        private Instruction destination = this;
        private boolean backward;

        Branch(Label label) {
            this.label = label;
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
            super(label);
        }

        @Override
        Instruction execute(Fiber fiber) {
            return jump(fiber);
        }

        @Override
        public String describe(Notation as) {
            return goTo(as);
        }
    }

    public static final class IfTrue extends Branch {
        private final int register;
        private final boolean wanted;

        /** Jumps if the register's truth is the wanted one. */
        public IfTrue(int register, boolean wanted, Label label) {
            super(label);
            this.register = register;
            this.wanted = wanted;
        }

        @Override
        Instruction execute(Fiber fiber) {
            return fiber.isTrue(fiber.base + register) == wanted ? jump(fiber) : next;
        }

        @Override
        public String describe(Notation as) {
            return (wanted ? "if " : "if !") + as.register(register) + " " + goTo(as);
        }
    }

    public static final class IfNull extends Branch {
        private final int register;
        private final boolean wanted;

        public IfNull(int register, boolean wanted, Label label) {
            super(label);
            this.register = register;
            this.wanted = wanted;
        }

        @Override
        Instruction execute(Fiber fiber) {
            boolean isNull = fiber.kind(fiber.base + register) == Tag.NULL;
            return isNull == wanted ? jump(fiber) : next;
        }

        @Override
        public String describe(Notation as) {
            return "if " + as.register(register) + (wanted ? " == null " : " != null ") + goTo(as);
        }
    }

    public static final class IfEqual extends Branch {
        private final int left;
        private final int right;
        private final boolean wanted;

        public IfEqual(int left, int right, boolean wanted, Label label) {
            super(label);
            this.left = left;
            this.right = right;
            this.wanted = wanted;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int one = fiber.base + left;
            int other = fiber.base + right;
            boolean equal = (fiber.kind(one) == Tag.INTEGER && fiber.kind(other) == Tag.INTEGER)
                    ? fiber.payloads[one] == fiber.payloads[other]
                    : Values.equal(fiber.plain(one), fiber.plain(other));
            return equal == wanted ? jump(fiber) : next;
        }

        @Override
        public String describe(Notation as) {
            return "if " + as.register(left) + (wanted ? " == " : " != ") + as.register(right) + " " + goTo(as);
        }
    }

    public static final class IfOrdered extends Branch {
        private final int left;
        private final int right;
        private final int outcomes;

        public IfOrdered(int left, int right, int outcomes, Label label) {
            super(label);
            this.left = left;
            this.right = right;
            this.outcomes = outcomes;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int one = fiber.base + left;
            int other = fiber.base + right;
            int outcome;
            if (fiber.kind(one) == Tag.INTEGER && fiber.kind(other) == Tag.INTEGER) {
                outcome = outcome(fiber.payloads[one], fiber.payloads[other]);
            } else if (fiber.isNumber(one) && fiber.isNumber(other)) {
                outcome = outcome(Operators.compareFloats(fiber.number(one), fiber.number(other)), 0);
            } else {
                fiber.at(this);
                outcome = outcome(Operators.compare(fiber, fiber.get(one), fiber.get(other)), 0);
            }
            return (outcome & outcomes) != 0 ? jump(fiber) : next;
        }

        @Override
        public String describe(Notation as) {
            return "if " + as.register(left) + relation(outcomes) + as.register(right) + " " + goTo(as);
        }
    }

    /** Compares a register with an integer constant. */
    public static final class IfOrderedInteger extends Branch {
        private final int left;
        private final long right;
        private final int outcomes;

        public IfOrderedInteger(int left, long right, int outcomes, Label label) {
            super(label);
            this.left = left;
            this.right = right;
            this.outcomes = outcomes;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int slot = fiber.base + left;
            int outcome;
            if (fiber.kind(slot) == Tag.INTEGER) {
                outcome = outcome(fiber.payloads[slot], right);
            } else {
                fiber.at(this);
                outcome = outcome(Operators.compare(fiber, fiber.get(slot), right), 0);
            }
            return (outcome & outcomes) != 0 ? jump(fiber) : next;
        }

        @Override
        public String describe(Notation as) {
            return "if " + as.register(left) + relation(outcomes) + right + " " + goTo(as);
        }
    }

    /**
     * Steps a {@code foreach} and jumps to its body, unless it is over. The key, value and cursor are in three registers
     * in a row. A generator is resumed above them instead, and {@link Resumed} must follow.
     */
    public static final class Next extends Branch {
        private final int container;
        private final int key;

        public Next(int container, int key, Label body) {
            super(body);
            this.container = container;
            this.key = key;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int source = fiber.base + container;
            int keySlot = fiber.base + key;
            int cursor = keySlot + 2;
            int index = fiber.kind(cursor) == Tag.INTEGER ? (int) fiber.payloads[cursor] : 0;
            Object object = fiber.object(source);
            if (object instanceof Array array && index >= 0) {
                if (index >= array.size()) {
                    return next;
                } else if (array.load(index, fiber, keySlot + 1, fiber.frozenBit(source))) {
                    fiber.set(keySlot, (byte) (Tag.INTEGER | fiber.frozenBit(source)), index, array);
                    fiber.setInteger(cursor, index + 1L);
                    return jump(fiber);
                }
            }
            fiber.at(this);
            if (object instanceof Generator generator) {
                return resume(fiber, generator, keySlot, fiber.kind(cursor) == Tag.INTEGER ? index + 1 : 0);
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
        public String describe(Notation as) {
            return "if " + as.register(container) + " has a next " + as.register(key) + ", " + as.register(key + 1)
                    + " " + goTo(as);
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
        private final int container;
        private final int key;

        public Resumed(int container, int key, Label body) {
            super(body);
            this.container = container;
            this.key = key;
        }

        @Override
        Instruction execute(Fiber fiber) {
            if (fiber.object(fiber.base + container) instanceof Generator generator
                    && generator.state() != Generator.State.DEAD) {
                fiber.copy(fiber.base + key + 3, fiber.base + key + 1);
                return jump(fiber);
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return "if " + as.register(container) + " has yielded " + as.register(key + 1) + " " + goTo(as);
        }
    }
}
