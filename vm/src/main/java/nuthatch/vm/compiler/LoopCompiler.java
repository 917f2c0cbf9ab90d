package nuthatch.vm.compiler;

import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Break;
import nuthatch.vm.syntax.Statement.Continue;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Compiles loops, {@code break} and {@code continue}. A debugger stops at a loop's head once in every round. */
final class LoopCompiler {
    private final FunctionCompiler function;
    private final CodeBuilder code;
    private int depth;

    LoopCompiler(FunctionCompiler function) {
        this.function = function;
        code = function.code;
    }

    boolean isInsideLoop() {
        return depth > 0;
    }

    void compile(Statement statement) {
        if (statement instanceof Break) {
            JumpTargets.Exit exit = function.targets.innermost();
            jump(statement, "break", exit, exit == null ? null : exit.end());
        } else if (statement instanceof Continue) {
            JumpTargets.Exit loop = function.targets.loop();
            jump(statement, "continue", loop, loop == null ? null : loop.next());
        } else {
            depth++;
            function.scoped(statement, () -> loop(statement, new Label(), new Label()));
            depth--;
        }
    }

    private void jump(
            Statement statement, String keyword, JumpTargets.@Nullable Exit exit, @Nullable Label destination) {
        if (exit == null || destination == null) {
            function.compilation.error(statement, "'" + keyword + "' has to be in a loop block");
        } else {
            function.targets.jump(statement, exit, destination);
        }
    }

    private void loop(Statement statement, Label next, Label end) {
        if (statement instanceof While loop) {
            code.placeLoop(loop, next);
            function.conditions.plainBranch(loop.condition(), false, end);
            body(loop.body(), next, end);
            code.emit(loop, new Branch.Jump(code.to(next)));
        } else if (statement instanceof DoWhile loop) {
            Label start = new Label();
            code.placeLoop(loop, start);
            body(loop.body(), next, end);
            code.place(next);
            code.startStatement(loop.condition());
            function.conditions.plainBranch(loop.condition(), true, start);
        } else if (statement instanceof For loop) {
            count(loop, next, end);
        } else {
            iterate((Foreach) statement, next, end);
        }
        code.place(end);
    }

    private void body(Statement body, Label next, Label end) {
        code.endStatement();
        function.targets.within(end, next, -1, () -> function.statements.compileScoped(body));
    }

    /** The condition is compiled twice, so that a round takes one jump. */
    private void count(For loop, Label next, Label end) {
        Statement initializer = loop.initializer();
        Expression condition = loop.condition();
        Expression step = loop.step();
        if (initializer != null) {
            function.statements.compile(initializer);
        }
        if (condition != null) {
            function.conditions.plainBranch(condition, false, end);
        }
        if (step != null) {
            function.freeVariables.noteStep(step);
        }
        Label start = new Label();
        code.placeLoop(loop, start);
        body(loop.body(), next, end);
        code.place(next);
        code.startStatement(loop);
        if (step != null) {
            function.expressions.discard(step);
        }
        if (condition == null) {
            code.emit(loop, new Branch.Jump(code.to(start)));
        } else {
            function.conditions.plainBranch(condition, true, start);
        }
    }

    private void iterate(Foreach loop, Label next, Label end) {
        int container = function.expressions.plainOperand(loop.container());
        Variable key = loop.key();
        Variable value = loop.value() instanceof Variable variable ? variable : null;
        // Closures made in different rounds must not share a variable, so they capture copies.
        boolean copies = isCaptured(key) || isCaptured(value);
        int first = declare(loop, copies ? null : key, "@INDEX@");
        declare(loop, copies ? null : value, value == null ? function.compilation.nextLoopPatternName() : "@valouter@");
        code.clearUnreported(loop);
        if (function.registerOf(loop.container()) >= 0) {
            code.declare("@ITERATOR@", null);
        } else {
            // Quirrel's call stack dumps list the cursor only for a container that is a variable.
            code.allocate();
        }
        function.requireRegisters(loop, code.top());
        Label start = new Label();
        step(loop, container, first, start);
        code.emit(loop, new Branch.Jump(code.to(end)));
        code.place(start);
        function.targets.within(
                end,
                next,
                -1,
                () -> function.scoped(loop, () -> {
                    if (copies) {
                        copy(key, first);
                        copy(value, first + 1);
                    }
                    if (loop.value() instanceof Pattern pattern) {
                        function.declarations.destructure(pattern, first + 1);
                    }
                    function.statements.compileScoped(loop.body());
                }));
        code.place(next);
        code.startStatement(loop);
        step(loop, container, first, start);
    }

    private boolean isCaptured(@Nullable Variable variable) {
        return variable != null
                && function.compilation.resolution.declaredBy(variable.name()).isCaptured();
    }

    private int declare(Foreach loop, @Nullable Variable variable, String hiddenName) {
        code.clearUnreported(loop);
        return variable == null ? code.declare(hiddenName, null) : function.declare(variable, variable.name(), "local");
    }

    private void copy(@Nullable Variable variable, int register) {
        if (variable != null) {
            code.move(variable, code.top(), register);
            function.declare(variable, variable.name(), "local");
        }
    }

    private void step(Foreach loop, int container, int key, Label body) {
        code.emit(loop, new Branch.Next(container, key, code.to(body)));
        // In Quirrel a generator always comes back to the head of the loop.
        code.emitReportedAt(loop, new Branch.Resumed(container, key, code.to(body)));
    }
}
