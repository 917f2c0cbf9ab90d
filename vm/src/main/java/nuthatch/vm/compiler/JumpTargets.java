package nuthatch.vm.compiler;

import java.util.ArrayDeque;
import java.util.Deque;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.syntax.Node;
import org.jspecify.annotations.Nullable;

/** The constructs around the code being compiled that a jump can leave, and the {@code catch} clauses in force. */
final class JumpTargets {
    /**
     * A loop, a {@code switch} or a block expression.
     *
     * @param next where {@code continue} goes; only loops have one
     * @param result the register for the value of a block expression, else -1
     * @param registers how many are in use outside it
     * @param catches how many clauses are in force outside it
     */
    record Exit(Label end, @Nullable Label next, int result, int registers, int catches) {}

    private final CodeBuilder code;
    private final Deque<Exit> exits = new ArrayDeque<>();
    private int catches;

    JumpTargets(CodeBuilder code) {
        this.code = code;
    }

    void within(Label end, @Nullable Label next, int result, Runnable contents) {
        exits.push(new Exit(end, next, result, code.top(), catches));
        contents.run();
        exits.pop();
    }

    void withCatches(int count, Runnable contents) {
        catches += count;
        contents.run();
        catches -= count;
    }

    int catches() {
        return catches;
    }

    @Nullable
    Exit innermost() {
        return exits.peek();
    }

    /** The loop that {@code continue} means; it cannot leave a block expression. */
    @Nullable
    Exit loop() {
        for (Exit exit : exits) {
            if (exit.next != null || exit.result >= 0) {
                return exit.next == null ? null : exit;
            }
        }
        return null;
    }

    @Nullable
    Exit blockExpression() {
        for (Exit exit : exits) {
            if (exit.result >= 0) {
                return exit;
            }
        }
        return null;
    }

    void jump(Node statement, Exit exit, Label destination) {
        popCatches(statement, statement.span().line(), catches - exit.catches);
        code.closeCells(statement, statement.span().line(), exit.registers);
        code.emit(statement, new Branch.Jump(code.to(destination)));
    }

    void popCatches(Node source, int line, int count) {
        if (count > 0) {
            code.emit(source, line, new Transfer.PopCatches(count));
        }
    }
}
