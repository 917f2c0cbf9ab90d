package nuthatch.vm.miscompilation;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.vm.miscompilation.Emitted.Kind;
import nuthatch.vm.resolve.FunctionScope;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Continue;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Directive;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.Empty;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Outlines the code that Quirrel makes of one function's statements. A barrier follows each statement of a block. */
final class ReferenceStatements {
    final Miscompilations search;
    final FunctionScope scope;
    final Peephole code;
    final DroppedAssignments assignments;

    @Nullable
    Statement outermostLoop;

    private final ReferenceExpressions expressions;

    /** The condition of a {@code for} is outlined twice, but the functions in it need not be. */
    private final Set<FunctionScope> nested = new HashSet<>();

    private final boolean checksResult;
    private @Nullable Operand blockResult;
    private @Nullable Expression discarded;
    private int tries;
    private boolean continues;

    private ReferenceStatements(Miscompilations search, Node function, Set<Feature> features) {
        this.search = search;
        scope = search.resolution.scopeOf(function);
        code = new Peephole(search, features);
        assignments = new DroppedAssignments(search);
        expressions = new ReferenceExpressions(this);
        checksResult = function instanceof FunctionLiteral literal
                && !literal.resultType().isAny();
    }

    static void check(Miscompilations search) {
        ReferenceStatements top = new ReferenceStatements(search, search.script, search.script.features());
        top.assignments.addParameter(search.resolution.argumentsOf(search.script));
        top.body(search.script.statements());
    }

    /** Checks the functions in a node that emits no code of its own. */
    void functionsIn(Node node) {
        if (node instanceof FunctionLiteral literal) {
            function(literal);
        } else {
            Tree.forEachChild(node, this::functionsIn);
        }
    }

    void function(FunctionLiteral literal) {
        if (!nested.add(search.resolution.scopeOf(literal))) {
            return;
        }
        ReferenceStatements inner = new ReferenceStatements(search, literal, code.features);
        for (Binding parameter : literal.parameters()) {
            if (parameter instanceof Variable variable) {
                inner.assignments.addParameter(search.resolution.declaredBy(variable.name()));
            } else {
                inner.destructure((Pattern) parameter, null);
            }
        }
        if (literal.rest() != null) {
            inner.assignments.addParameter(
                    search.resolution.declaredBy(literal.rest().name()));
        }
        inner.body(literal.body().statements());
    }

    private void body(List<Statement> statements) {
        statements.forEach(this::statement);
        if (code.optimizes()) {
            assignments.check(code.code());
        }
    }

    void block(BlockExpression block, Operand result) {
        BlockResults.check(search, block, !Tree.isSame(block, discarded));
        Operand outer = blockResult;
        blockResult = result;
        code.jumpedOver(block, () -> {
            block.body().statements().forEach(this::statement);
            if (declaresCaptured(block.body())) {
                Emitted close = new Emitted(Kind.CLOSE, null, null, null);
                close.computes = block;
                code.emit(close);
            }
        });
        blockResult = outer;
    }

    private boolean declaresCaptured(Block block) {
        return block.statements().stream()
                .flatMap(statement -> statement instanceof Declare declare
                        ? declare.variables().stream()
                        : statement instanceof Destructure parts
                                ? parts.pattern().variables().stream()
                                : Stream.empty())
                .anyMatch(variable ->
                        search.resolution.declaredBy(variable.name()).isCaptured());
    }

    private void statement(Statement statement) {
        if (statement instanceof Evaluate evaluate) {
            discarded = evaluate.expression();
            expressions.value(evaluate.expression());
        } else if (statement instanceof Declare declare) {
            declare.variables().forEach(this::declare);
        } else if (statement instanceof Destructure destructure) {
            destructure(destructure.pattern(), destructure.value());
        } else if (statement instanceof Block block) {
            block.statements().forEach(this::statement);
            if (declaresCaptured(block)) {
                code.other();
            }
        } else if (statement instanceof If choice) {
            choose(choice);
        } else if (statement instanceof Return exit) {
            leave(exit.value());
        } else if (statement instanceof Switch choice) {
            select(choice);
        } else if (statement instanceof Try attempt) {
            attempt(attempt);
        } else if (statement instanceof Directive directive) {
            code.features = directive.applyTo(code.features);
        } else if (statement instanceof While
                || statement instanceof DoWhile
                || statement instanceof For
                || statement instanceof Foreach) {
            loop(statement);
        } else if (statement instanceof Constant || statement instanceof Enumeration || statement instanceof Empty) {
            functionsIn(statement);
        } else if (!(statement instanceof Import)) {
            continues |= statement instanceof Continue;
            Tree.forEachChild(statement, value -> expressions.value((Expression) value));
            code.other();
        }
        code.barrier();
    }

    private void declare(Variable variable) {
        Expression value = variable.value();
        if (value == null) {
            code.other();
        } else {
            Symbol symbol = search.resolution.declaredBy(variable.name());
            code.declare(expressions.value(value), new Operand(variable.name(), symbol));
            expressions.checkType(symbol, value);
        }
    }

    private void destructure(Pattern pattern, @Nullable Expression source) {
        pattern.variables().forEach(this::declare);
        if (source != null) {
            expressions.value(source);
        }
        code.other();
    }

    private void choose(If choice) {
        if (choice.initializer() != null) {
            statement(choice.initializer());
        }
        expressions.test(choice.condition());
        statement(choice.whenTrue());
        if (choice.whenFalse() != null) {
            jumpAway();
            statement(choice.whenFalse());
        }
        code.jumpTarget();
    }

    /** Emits a jump, so that only another jump reaches what follows. */
    private void jumpAway() {
        code.other();
        code.jumpTarget();
    }

    private void leave(@Nullable Expression value) {
        Operand result = value == null ? null : expressions.value(value);
        if (value == null || tries > 0 || (checksResult && !search.decisions.hasKnownType(value))) {
            code.other();
        } else if (blockResult == null) {
            code.emit(Kind.RETURN, null, result);
        } else {
            code.emit(Kind.COPY, blockResult, result);
            code.other();
        }
    }

    private void select(Switch choice) {
        expressions.value(choice.subject());
        for (Case clause : choice.cases()) {
            expressions.value(clause.value());
            code.other();
            statement(clause.body());
            jumpAway();
        }
        if (choice.otherwise() != null) {
            statement(choice.otherwise());
        }
        code.jumpTarget();
    }

    private void attempt(Try attempt) {
        code.other();
        tries++;
        statement(attempt.body());
        tries--;
        for (Catch clause : attempt.catches()) {
            jumpAway();
            statement(clause.body());
        }
        code.jumpTarget();
    }

    private void loop(Statement statement) {
        Statement outer = outermostLoop;
        boolean outerContinues = continues;
        outermostLoop = outer == null ? statement : outer;
        continues = false;
        if (statement instanceof While loop) {
            code.jumpTarget();
            expressions.test(loop.condition());
            loopBody(loop.body());
        } else if (statement instanceof DoWhile loop) {
            loopBody(loop.body());
            expressions.test(loop.condition());
        } else if (statement instanceof For loop) {
            count(loop);
        } else if (statement instanceof Foreach loop) {
            expressions.value(loop.container());
            code.other();
            if (loop.value() instanceof Pattern pattern) {
                destructure(pattern, null);
            }
            loopBody(loop.body());
        }
        jumpAway();
        outermostLoop = outer;
        continues = outerContinues;
    }

    private void loopBody(Statement body) {
        code.jumpTarget();
        statement(body);
        if (continues) {
            code.jumpTarget();
        }
    }

    private void count(For loop) {
        Expression condition = loop.condition();
        Expression step = loop.step();
        if (loop.initializer() != null) {
            statement(loop.initializer());
        }
        code.barrier();
        if (condition != null) {
            expressions.test(condition);
        }
        List<Emitted> aside = step == null ? List.of() : code.setAside(() -> expressions.value(step));
        code.barrier();
        loopBody(loop.body());
        if (step != null) {
            code.putBack(step, aside);
        }
        code.barrier();
        if (condition != null) {
            expressions.test(condition);
        }
    }
}
