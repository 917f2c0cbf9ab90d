package nuthatch.vm.compiler;

import java.util.ArrayDeque;
import java.util.Deque;
import nuthatch.vm.runtime.Branches;
import nuthatch.vm.runtime.Label;
import nuthatch.vm.runtime.Transfers;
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
     * @param traps how many are in force outside it
     */
    record Exit(Label end, @Nullable Label next, int result, int registers, int traps) {}

    private final CodeBuilder code;
    private final Deque<Exit> exits = new ArrayDeque<>();
    private int traps;

    JumpTargets(CodeBuilder code) {
        this.code = code;
    }

    void within(Label end, @Nullable Label next, int result, Runnable contents) {
        exits.push(new Exit(end, next, result, code.top(), traps));
        contents.run();
        exits.pop();
    }

    void withTraps(int count, Runnable contents) {
        traps += count;
        contents.run();
        traps -= count;
    }

    int traps() {
        return traps;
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
        popTraps(statement.span().line(), traps - exit.traps);
        code.closeCells(statement.span().line(), exit.registers);
        code.emit(statement, new Branches.Jump(destination));
    }

    void popTraps(int line, int count) {
        if (count > 0) {
            code.emit(line, new Transfers.PopTraps(count));
        }
    }
}
