package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.bytecode.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * A window on one call, for debuggers and call stack dumps. It reads the live stack and runs no script code. It is
 * valid until its fiber or generator next runs.
 */
public sealed interface FrameView {
    /** A free or local variable with its present value. */
    record Variable(String name, Object value) {}

    Callable function();

    /** The instruction in progress, if the function is a script's. */
    int position();

    /** The instruction by which Quirrel's own VM describes this frame: in a caller, the one after the call. */
    int reportedPosition();

    /** How many slots hold values; the first is {@code this}. */
    int size();

    Object get(int register);

    void set(int register, Object value);

    /** The cell through which closures share a register, if any has captured it. */
    default @Nullable Cell cell(int register) {
        return null;
    }

    /** The generator that this frame is a run of, if any. */
    @Nullable
    Generator generator();

    /** That of the last closure that this call has made under a debugger. */
    Closure.@Nullable Origin latestOrigin();

    /** Where a script's call began. Null for a generator that has never run. */
    default @Nullable CallStart start() {
        return Objects.requireNonNull(generator()).start();
    }

    /** What Quirrel's own VM shows for a register, which may belong to a variable that has no value yet. */
    default Object reportedValue(int register) {
        return register < size() ? get(register) : Nil.NULL;
    }

    /** The true line, or -1 in a native. */
    default int line() {
        return function() instanceof Closure closure
                ? closure.prototype.code().info(position()).line()
                : -1;
    }

    /** The line that Quirrel's own VM gives, or -1 in a native. */
    default int reportedLine() {
        return function() instanceof Closure closure
                ? closure.prototype.code().info(reportedPosition()).reportedLine()
                : -1;
    }

    default String functionName() {
        return function().name().isEmpty() ? "unknown" : function().name();
    }

    default String sourceName() {
        return function() instanceof Closure closure
                ? closure.prototype.header().source().name()
                : "NATIVE";
    }

    /** The local variables in scope, innermost first. */
    default List<LocalVariable> locals() {
        return localsThat(local -> local.isInScopeAt(position()));
    }

    /** What Quirrel's own VM lists for this frame: the free variables, then the locals. */
    default List<Variable> reportedVariables() {
        List<Variable> variables = new ArrayList<>();
        if (function() instanceof Closure closure) {
            for (int index = 0; index < closure.freeVariableCount(); index++) {
                variables.add(new Variable(closure.freeVariableName(index), closure.freeVariable(index)));
            }
        }
        int position = position();
        boolean hasBegun = reportedPosition() > position;
        for (LocalVariable local :
                localsThat(each -> hasBegun ? each.isReportedDuring(position) : each.isInScopeAt(position))) {
            variables.add(new Variable(local.name(), reportedValue(local.register())));
        }
        return variables;
    }

    private List<LocalVariable> localsThat(Predicate<LocalVariable> test) {
        List<LocalVariable> found = new ArrayList<>();
        if (function() instanceof Closure closure) {
            for (LocalVariable local : closure.prototype.code().locals()) {
                if (test.test(local)) {
                    found.add(local);
                }
            }
        }
        return found;
    }

    /**
     * A frame on a fiber's stack.
     *
     * @param index counted from the bottom, where the host's frame is 0
     */
    record Active(Fiber fiber, int index) implements FrameView {
        /** The slot of its {@code this}, counted from the bottom of the stack. */
        public int base() {
            return frame().base;
        }

        /** Whether a native, a metamethod or the host made this call, rather than a script. */
        public boolean isEntry() {
            return frame().has(CallFlags.ENTRY);
        }

        @Override
        public @Nullable Generator generator() {
            return frame().generator;
        }

        @Override
        public Closure.@Nullable Origin latestOrigin() {
            return frame().latestOrigin();
        }

        @Override
        public @Nullable CallStart start() {
            return generator() == null
                    ? new CallStart(entered(), fiber.serialNumber(), index)
                    : FrameView.super.start();
        }

        /** The tick at which a script's frame was pushed: by its call, or by the last resuming of its generator. */
        public long entered() {
            return frame().entered;
        }

        @Override
        public @Nullable Cell cell(int register) {
            return fiber.openCell(base() + register);
        }

        @Override
        public Callable function() {
            return frame().function;
        }

        @Override
        public int position() {
            return frame().position;
        }

        @Override
        public int reportedPosition() {
            boolean waiting = index < fiber.depth || fiber.state() == Fiber.State.SUSPENDED;
            return waiting && !frame().has(CallFlags.INTERRUPTED) ? position() + 1 : position();
        }

        @Override
        public int size() {
            return fiber.endOfFrame(index) - base();
        }

        @Override
        public Object get(int register) {
            return fiber.get(base() + Objects.checkIndex(register, size()));
        }

        @Override
        public void set(int register, Object value) {
            willChange();
            fiber.set(base() + Objects.checkIndex(register, size()), value);
        }

        /** Comes before a change of its registers from outside. */
        void willChange() {
            fiber.willChange();
            if (frame().function instanceof Closure closure) {
                closure.prototype.exposeRegisters();
            }
        }

        @Override
        public Object reportedValue(int register) {
            if (index < fiber.depth
                    && frame().closure().prototype.code().instruction(position()) instanceof Transfer.Call call) {
                // Quirrel leaves a local callee in its variable, so what it has in the callee's register is `this`.
                boolean shifted = register >= call.callee() && call.options().contains(Transfer.Call.Option.OF_LOCAL);
                int slot = base() + (shifted ? register + 1 : register);
                return slot < fiber.endOfFrame(index + 1) ? fiber.get(slot) : Nil.NULL;
            }
            return FrameView.super.reportedValue(register);
        }

        private CallFrame frame() {
            return fiber.frames[index];
        }
    }

    /**
     * A script's frame between two instructions, seen as still at the first. The variables whose scope has ended with
     * that instruction keep their values until the next one runs.
     *
     * @param declarationLine unless 0, the frame is seen at a declaration on this line, with its variable in scope
     */
    record After(Active frame, int position, int declarationLine) implements FrameView {
        public After(Active frame, int position) {
            this(frame, position, 0);
        }

        /** Reads a register that the instruction has used, even if it is no longer live. */
        public Object result(int register) {
            return frame.fiber.get(frame.base() + register);
        }

        @Override
        public int line() {
            return declarationLine == 0 ? FrameView.super.line() : declarationLine;
        }

        @Override
        public List<LocalVariable> locals() {
            return declarationLine == 0 ? FrameView.super.locals() : frame.locals();
        }

        @Override
        public Callable function() {
            return frame.function();
        }

        @Override
        public int reportedPosition() {
            return position;
        }

        @Override
        public int size() {
            return locals().stream().mapToInt(local -> local.register() + 1).reduce(frame.size(), Math::max);
        }

        @Override
        public Object get(int register) {
            return frame.fiber.get(frame.base() + Objects.checkIndex(register, size()));
        }

        @Override
        public void set(int register, Object value) {
            frame.willChange();
            frame.fiber.set(frame.base() + Objects.checkIndex(register, size()), value);
        }

        @Override
        public @Nullable Cell cell(int register) {
            return frame.cell(register);
        }

        @Override
        public @Nullable Generator generator() {
            return frame.generator();
        }

        @Override
        public Closure.@Nullable Origin latestOrigin() {
            return frame.latestOrigin();
        }

        @Override
        public @Nullable CallStart start() {
            return frame.start();
        }
    }

    /** The frame that a suspended generator holds. */
    record Parked(Generator generator, int position) implements FrameView {
        @Override
        public Callable function() {
            return generator.closure();
        }

        @Override
        public Closure.@Nullable Origin latestOrigin() {
            return generator.latestOrigin();
        }

        @Override
        public int reportedPosition() {
            return position;
        }

        @Override
        public int size() {
            return generator.closure().prototype.code().info(position).liveRegisters();
        }

        @Override
        public Object get(int register) {
            Object value = generator.readRaw(Objects.checkIndex(register, size()));
            return register == 0 && value instanceof WeakRef self ? self.peek() : value;
        }

        @Override
        public void set(int register, Object value) {
            generator.write(Objects.checkIndex(register, size()), value);
        }
    }
}
