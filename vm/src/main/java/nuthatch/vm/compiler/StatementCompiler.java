package nuthatch.vm.compiler;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Directive;
import nuthatch.vm.syntax.Statement.Empty;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** Compiles statements, leaving declarations and loops to their own classes. */
final class StatementCompiler {
    private static final int MAX_CATCHES = 255;
    private static final TypeMask CLASS = TypeMask.of(Type.CLASS);

    private final FunctionCompiler function;
    private final CodeBuilder code;

    StatementCompiler(FunctionCompiler function) {
        this.function = function;
        code = function.code;
    }

    void compile(Statement statement) {
        if (statement instanceof Directive directive) {
            directive(directive);
            return;
        } else if (statement instanceof Empty || statement instanceof Import) {
            return;
        }
        code.reportLine(statement);
        code.startStatement(statement);
        if (statement instanceof Evaluate evaluate) {
            function.expressions.discard(evaluate.expression());
        } else if (statement instanceof Block block) {
            code.endStatement();
            function.scoped(block, () -> block.statements().forEach(this::compile));
        } else if (statement instanceof If choice) {
            function.scoped(choice, () -> choose(choice));
        } else if (statement instanceof Return exit) {
            leave(exit);
        } else if (statement instanceof Yield pause) {
            pause(pause);
        } else if (statement instanceof Throw exit) {
            int mark = code.top();
            code.emit(exit, new Transfer.Throw(function.expressions.operand(exit.value())));
            code.release(mark);
        } else if (statement instanceof Try attempt) {
            attempt(attempt);
        } else if (statement instanceof Switch choice) {
            select(choice);
        } else if (!function.declarations.tryCompile(statement)) {
            function.loops.compile(statement);
        }
        code.endStatement();
    }

    /** Compiles the body of another statement, which is a scope even without braces. */
    void compileScoped(Statement body) {
        function.scoped(body, () -> compile(body));
    }

    private void directive(Directive directive) {
        function.features = directive.applyTo(function.features);
        if (directive.isDefault()) {
            Compiler compiler = function.compilation.compiler;
            compiler.setFeatures(directive.applyTo(compiler.features()));
        }
    }

    private void choose(If choice) {
        Declare initializer = choice.initializer();
        if (initializer != null) {
            compile(initializer);
        }
        Label otherwise = new Label();
        function.conditions.branch(choice.condition(), false, otherwise);
        compileScoped(choice.whenTrue());
        Statement whenFalse = choice.whenFalse();
        if (whenFalse == null) {
            code.place(otherwise);
            return;
        }
        Label end = new Label();
        code.emit(choice, choice.whenTrue().span().endLine(), new Branch.Jump(code.to(end)));
        code.place(otherwise);
        compileScoped(whenFalse);
        code.place(end);
    }

    private void select(Switch choice) {
        int mark = code.top();
        int subject = function.expressions.plainOperand(choice.subject());
        Label end = new Label();
        function.targets.within(end, null, -1, () -> {
            Label fallThrough = new Label();
            for (Case clause : choice.cases()) {
                Label nextCase = new Label();
                int beforeValue = code.top();
                code.emit(
                        clause,
                        new Branch.IfEqual(
                                subject, function.expressions.operand(clause.value()), false, code.to(nextCase)));
                code.release(beforeValue);
                code.place(fallThrough);
                compile(clause.body());
                fallThrough = new Label();
                code.emit(clause, clause.span().endLine(), new Branch.Jump(code.to(fallThrough)));
                code.place(nextCase);
            }
            code.place(fallThrough);
            Block otherwise = choice.otherwise();
            if (otherwise != null) {
                compile(otherwise);
            }
        });
        code.place(end);
        code.release(mark);
    }

    private void leave(Return exit) {
        int mark = code.top();
        Expression value = exit.value();
        JumpTargets.Exit block = function.targets.blockExpression();
        if (block != null) {
            code.move(exit, block.result(), valueOrNull(exit, value));
            code.release(mark);
            function.targets.jump(exit, block, block.end());
            return;
        }
        boolean checked = !function.traits.contains(FunctionHeader.Trait.GENERATOR);
        boolean needsCheck = false;
        int register;
        if (value == null) {
            requireNullAllowed(exit, checked, "Return");
            register = valueOrNull(exit, null);
        } else {
            if (function.traits.contains(FunctionHeader.Trait.ASYNC)) {
                function.compilation.types.checkAsyncReturn(exit, value, function.resultType);
            }
            needsCheck = checked && !function.compilation.types.check(exit, value, function.resultType);
            boolean isLast = !needsCheck && function.targets.catches() == 0 && !function.isTopLevel();
            register = isLast ? function.expressions.tailOperand(value) : function.expressions.operand(value);
        }
        function.targets.popCatches(exit, exit.span().line(), function.targets.catches());
        if (needsCheck) {
            function.checkType(exit, register, function.resultType);
        }
        code.emit(exit, new Transfer.Return(register));
        code.release(mark);
    }

    private void pause(Yield pause) {
        if (function.traits.contains(FunctionHeader.Trait.ASYNC)) {
            function.compilation.error(pause, "'yield' is not allowed inside an async function; use 'await'");
        }
        function.traits.add(FunctionHeader.Trait.GENERATOR);
        int mark = code.top();
        Expression value = pause.value();
        int register = valueOrNull(pause, value);
        if (value == null) {
            requireNullAllowed(pause, true, "Yield");
        } else {
            function.checkType(pause, value, register, function.resultType);
        }
        code.emit(pause, new Transfer.Yield(register, mark));
        code.release(mark);
    }

    private int valueOrNull(Statement statement, @Nullable Expression value) {
        return function.expressions.operand(value != null ? value : new Literal(statement.span(), null));
    }

    private void requireNullAllowed(Statement statement, boolean checked, String what) {
        if (checked && !function.resultType.allows(Type.NULL)) {
            function.compilation.error(statement, what + " type differs from the declared type");
        }
    }

    private void attempt(Try attempt) {
        code.endStatement();
        List<Catch> clauses = attempt.catches();
        if (function.targets.catches() + clauses.size() > MAX_CATCHES) {
            function.compilation.error(
                    attempt,
                    "too many active catch clauses: bytecode supports at most " + MAX_CATCHES
                            + " simultaneously active traps per function");
        }
        List<Label> handlers = pushCatches(attempt);
        function.targets.withCatches(clauses.size(), () -> compileScoped(attempt.body()));
        int line = attempt.body().span().endLine();
        function.targets.popCatches(attempt, line, clauses.size());
        Label end = new Label();
        for (int index = 0; index < clauses.size(); index++) {
            Catch clause = clauses.get(index);
            int laterClauses = clauses.size() - 1 - index;
            code.emit(attempt, line, new Branch.Jump(code.to(end)));
            code.place(handlers.get(index));
            function.scoped(clause, () -> {
                function.declare(clause, clause.variable(), "local");
                function.targets.popCatches(clause, clause.span().line(), laterClauses);
                compile(clause.body());
            });
            line = clause.span().endLine();
        }
        code.place(end);
    }

    /** Checks every class before the first clause is in force, then pushes them so that the first is tried first. */
    private List<Label> pushCatches(Try attempt) {
        int variable = code.top();
        List<Label> handlers = new ArrayList<>();
        for (Catch clause : attempt.catches()) {
            handlers.add(new Label());
            Name type = clause.type();
            if (type != null) {
                function.checkType(attempt, function.expressions.plainOperand(type), CLASS);
                code.release(variable);
            }
        }
        for (int index = handlers.size() - 1; index >= 0; index--) {
            Name type = attempt.catches().get(index).type();
            int register = type == null ? Instruction.NONE : function.expressions.plainOperand(type);
            code.emit(attempt, new Branch.PushCatch(variable, register, code.to(handlers.get(index))));
            code.release(variable);
        }
        return handlers;
    }
}
