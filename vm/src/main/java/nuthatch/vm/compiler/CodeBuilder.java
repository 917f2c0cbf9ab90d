package nuthatch.vm.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.InstructionInfo;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/**
 * Collects the instructions of one function with their infos, and hands out its registers.
 *
 * <p>Registers form a stack, and one is allocated only once it has been written. So at any instruction the live ones
 * are exactly those below the top, which is all that tracing and the stack view need to know.
 */
final class CodeBuilder {
    private record Declared(
            String name, int register, int start, int reportedStart, int line, TypeMask type, boolean captured) {}

    private final List<Instruction> instructions = new ArrayList<>();
    private final List<InstructionInfo> infos = new ArrayList<>();
    private final List<LocalVariable> locals = new ArrayList<>();
    private final Deque<Declared> inScope = new ArrayDeque<>();
    private final Map<Symbol, Integer> registers = new HashMap<>();
    private final Map<HeapObject, Integer> constants = new LinkedHashMap<>();
    private final List<Label> destinations = new ArrayList<>();
    private int top;
    private int registerCount;
    private int memoCount;

    private int reportedLine;
    private int firstReportedLine = Integer.MAX_VALUE;
    private boolean hooked;

    /** The line of the statement that the next instruction starts, or 0. */
    private int statementLine;

    /** Where the instructions begin that stand for the latest one of Quirrel's own code. */
    private int latestReported = -1;

    void emit(Node source, Instruction instruction) {
        emit(source, source.span().line(), instruction);
    }

    /** For an instruction that belongs to another line than the first of its source. */
    void emit(Node source, int line, Instruction instruction) {
        boolean startsStatement = statementLine > 0;
        latestReported = instructions.size();
        instructions.add(instruction);
        infos.add(new InstructionInfo(
                source.span(), startsStatement ? statementLine : line, reportedLine, top, startsStatement, hooked));
        statementLine = 0;
        // An instruction may write the two registers above the top, and a generator the one above those.
        registerCount = Math.max(registerCount, top + 2);
    }

    /** For a lone instruction that Quirrel has at the start of its source. */
    void emitReportedAt(Node source, Instruction instruction) {
        int line = reportedLine;
        boolean wasHooked = hooked;
        reportLine(source);
        emit(source, instruction);
        reportLine(line, wasHooked);
    }

    /** That of the next instruction. */
    int position() {
        return instructions.size();
    }

    /** Notes that Quirrel has one instruction for all of ours from a position on, which may be none. */
    void reportAsOne(int position) {
        latestReported = position;
    }

    /**
     * For a value that has just gone straight to its place. Quirrel does that only with an operator or an index, and
     * otherwise has one more instruction, to copy it.
     */
    void reportCopy(Expression value) {
        Expression inner = Tree.withoutParentheses(value);
        if (!(inner instanceof Binary || inner instanceof Unary || inner instanceof Index)) {
            reportAsOne(position());
        }
    }

    /** Puts null in the top register, for which Quirrel has no instruction. */
    void clearUnreported(Node source) {
        int latest = latestReported;
        load(source, top, Nil.NULL);
        latestReported = latest;
    }

    void load(Node source, int target, Object value) {
        emit(source, Compilation.isUnknown(value) ? new Load.Unknown() : constant(target, value));
    }

    /** As constants, only strings and objects stay frozen. */
    private Load constant(int target, Object value) {
        Object plain = Values.plain(value);
        if (plain instanceof HeapObject object) {
            keep(object);
            return new Load.Constant(target, value);
        } else if (plain instanceof String) {
            return new Load.Constant(target, value);
        }
        boolean wide = plain instanceof UserPointer || (plain instanceof Long integer && integer != integer.intValue());
        return wide ? new Load.Constant(target, plain) : new Load.Immediate(target, plain);
    }

    /** Adds an object to the function's constants, so that it stays alive, and gives its index there. */
    int keep(HeapObject object) {
        constants.putIfAbsent(object, constants.size());
        return constants.get(object);
    }

    List<HeapObject> constants() {
        return List.copyOf(constants.keySet());
    }

    void move(Node source, int target, int from) {
        if (target != from) {
            emit(source, new Load.Move(target, from));
        }
    }

    /**
     * The destination to give a branch to a label. It is provisional: {@link #build} puts the position in its place.
     */
    int to(Label label) {
        destinations.add(label);
        return destinations.size() - 1;
    }

    void place(Label label) {
        label.position = instructions.size();
    }

    /** Places a label that is jumped back to. That is never the first instruction, which only a call reaches. */
    void placeLoop(Node loop, Label label) {
        if (instructions.isEmpty()) {
            int pending = statementLine;
            statementLine = 0;
            emit(loop, new Branch.Jump(to(label)));
            statementLine = pending;
        }
        place(label);
    }

    /** Makes the next instruction a place where a debugger stops. */
    void startStatement(Node statement) {
        statementLine = statement.span().line();
    }

    /** Forgets the start of a statement that turned out to need no instruction. */
    void endStatement() {
        statementLine = 0;
    }

    /** Sets the line that Quirrel's own VM reports from here on; a debug hook hears of it if so wanted. */
    void reportLine(int line, boolean tellsHook) {
        if (line != reportedLine) {
            reportedLine = line;
            hooked = tellsHook;
            firstReportedLine = Math.min(firstReportedLine, line);
        }
    }

    void reportLine(Node node) {
        reportLine(node.span().line(), true);
    }

    int firstReportedLine() {
        return firstReportedLine;
    }

    int top() {
        return top;
    }

    int allocate() {
        return top++;
    }

    /** Makes this register the top: those from it on are free, those below it taken. */
    void release(int register) {
        top = register;
    }

    int newMemo() {
        return memoCount++;
    }

    /** Allocates a register for a variable, which is in scope from the next instruction on. */
    int declare(String name, @Nullable Symbol symbol) {
        return declare(name, symbol, 0);
    }

    /** The same for a variable whose name is written on a line. */
    int declare(String name, @Nullable Symbol symbol, int line) {
        TypeMask type = symbol == null ? TypeMask.ANY : symbol.type();
        inScope.push(new Declared(
                name, top, instructions.size(), latestReported, line, type, symbol != null && symbol.isCaptured()));
        if (symbol != null) {
            registers.put(symbol, top);
        }
        return allocate();
    }

    /** The register of a variable of this function, or -1. */
    int registerOf(Symbol symbol) {
        return registers.getOrDefault(symbol, -1);
    }

    /** Emits what a jump out of the scopes from this register on needs. */
    void closeCells(Node source, int line, int lowest) {
        for (Declared variable : inScope) {
            if (variable.register >= lowest && variable.captured) {
                emit(source, line, new Load.CloseCells(lowest));
                return;
            }
        }
    }

    /** Ends the scope of the variables from this register on, and frees the registers. */
    void endScope(int lowest) {
        endScope(lowest, latestReported);
    }

    /** The same after closing their cells, which Quirrel does when they are out of scope already. */
    void closeScope(Node source, int lowest) {
        int reportedEnd = latestReported;
        closeCells(source, source.span().endLine(), lowest);
        endScope(lowest, reportedEnd);
    }

    private void endScope(int lowest, int reportedEnd) {
        while (!inScope.isEmpty() && inScope.element().register >= lowest) {
            Declared variable = inScope.pop();
            locals.add(new LocalVariable(
                    variable.name,
                    variable.register,
                    variable.start,
                    instructions.size(),
                    variable.reportedStart,
                    reportedEnd,
                    variable.line,
                    variable.type));
        }
        release(lowest);
    }

    List<Instruction> instructions() {
        return instructions;
    }

    FunctionCode build(List<Capture> captures) {
        endScope(0);
        for (int position = 0; position < instructions.size(); position++) {
            if (instructions.get(position) instanceof Branch branch) {
                instructions.set(position, branch.withDestination(destinations.get(branch.destination()).position));
            }
        }
        return new FunctionCode(
                List.copyOf(instructions), List.copyOf(infos), registerCount, List.copyOf(locals), captures, memoCount);
    }
}
