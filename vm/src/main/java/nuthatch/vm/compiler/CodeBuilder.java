package nuthatch.vm.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Branches;
import nuthatch.vm.runtime.Capture;
import nuthatch.vm.runtime.Code;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.Instruction;
import nuthatch.vm.runtime.Label;
import nuthatch.vm.runtime.Loads;
import nuthatch.vm.runtime.LocalVariable;
import nuthatch.vm.runtime.Site;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/**
 * Collects the instructions of one function with their sites, and hands out its registers.
 *
 * <p>Registers form a stack, and one is allocated only once it has been written. So at any instruction the live ones are
 * exactly those below the top, which is all that tracing and the stack view need to know.
 */
final class CodeBuilder {
    private record Declared(String name, int register, int start, int line, TypeMask type, boolean captured) {}

    private final List<Instruction> instructions = new ArrayList<>();
    private final List<Site> sites = new ArrayList<>();
    private final List<LocalVariable> locals = new ArrayList<>();
    private final Deque<Declared> inScope = new ArrayDeque<>();
    private final Map<Symbol, Integer> registers = new HashMap<>();
    private final Set<HeapObject> constants = new LinkedHashSet<>();
    private int top;
    private int registerCount;
    private int memoCount;

    private int reportedLine;
    private int firstReportedLine = Integer.MAX_VALUE;
    private boolean hooked;

    /** The line of the statement that the next instruction starts, or 0. */
    private int statementLine;

    void emit(Node source, Instruction instruction) {
        emit(source.span().line(), instruction);
    }

    void emit(int line, Instruction instruction) {
        boolean startsStatement = statementLine > 0;
        instructions.add(instruction);
        sites.add(new Site(startsStatement ? statementLine : line, reportedLine, top, startsStatement, hooked));
        statementLine = 0;
        // An instruction may write the two registers above the top, and a generator the one above those.
        registerCount = Math.max(registerCount, top + 2);
    }

    void load(Node source, int target, Object value) {
        Object plain = Values.plain(value);
        // As constants, numbers and the like lose their frozen bit.
        Object loaded = plain instanceof HeapObject || plain instanceof String ? keep(value) : plain;
        emit(source, Compilation.isUnknown(value) ? new Loads.Unknown() : Loads.constant(target, loaded));
    }

    /** Notes a value that an instruction holds, so that it stays alive. */
    Object keep(Object value) {
        if (Values.plain(value) instanceof HeapObject object) {
            constants.add(object);
        }
        return value;
    }

    void move(Node source, int target, int from) {
        if (target != from) {
            emit(source, new Loads.Move(target, from));
        }
    }

    void place(Label label) {
        label.placeAt(instructions.size());
    }

    /** Places a label that is jumped back to. That is never the first instruction, which only a call reaches. */
    void placeLoop(Node loop, Label label) {
        if (instructions.isEmpty()) {
            int pending = statementLine;
            statementLine = 0;
            emit(loop, new Branches.Jump(label));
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
        inScope.push(new Declared(name, top, instructions.size(), line, type, symbol != null && symbol.isCaptured()));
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
    void closeCells(int line, int lowest) {
        for (Declared variable : inScope) {
            if (variable.register >= lowest && variable.captured) {
                emit(line, new Loads.CloseCells(lowest));
                return;
            }
        }
    }

    /** Ends the scope of the variables from this register on, and frees the registers. */
    void endScope(int lowest) {
        while (!inScope.isEmpty() && inScope.element().register >= lowest) {
            Declared variable = inScope.pop();
            locals.add(new LocalVariable(
                    variable.name,
                    variable.register,
                    variable.start,
                    instructions.size(),
                    variable.line,
                    variable.type));
        }
        release(lowest);
    }

    List<Instruction> instructions() {
        return instructions;
    }

    Code build(List<Capture> captures) {
        endScope(0);
        return new Code(
                List.copyOf(instructions),
                List.copyOf(sites),
                registerCount,
                List.copyOf(locals),
                captures,
                List.copyOf(constants),
                memoCount);
    }
}
