package nuthatch.vm.miscompilation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Continue;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/**
 * When a captured variable's scope ends it is <em>closed</em>: its closures take its value out of the register. Quirrel's
 * {@code continue} closes the variables of the nearest loop or {@code switch}, those in the head of a {@code for}
 * included, provided that it has seen a capture of one of them by then. Its {@code catch} closes nothing.
 */
final class UnclosedCaptures {
    /** Methods that fail, if at all, before they keep their argument. */
    private static final Set<String> STORING_METHODS = Set.of("append", "insert", "rawset");

    private static final int NONE = -1;

    private final Miscompilations search;
    private final Captures captures;

    /** The captured variables in scope, outermost first. The fields after it are positions in it. */
    private final List<Symbol> inScope = new ArrayList<>();

    private int loopStart = NONE;
    private int loopBodyStart = NONE;
    private int switchStart = NONE;

    /** Where the variables begin that an exception would leave for a {@code catch} of this function. */
    private int tryStart = NONE;

    /** How many things that can fail the walk has passed inside a {@code try}. */
    private int failures;

    private final Set<Symbol> leftOpen = new HashSet<>();

    private UnclosedCaptures(Miscompilations search) {
        this.search = search;
        captures = search.captures;
    }

    static void check(Miscompilations search) {
        new UnclosedCaptures(search).visit(search.script);
    }

    private void visit(Node node) {
        if (node instanceof FunctionLiteral literal) {
            new UnclosedCaptures(search).visit(literal.body());
            for (Binding parameter : literal.parameters()) {
                Tree.forEachChild(parameter, part -> scoped(() -> visit(part)));
            }
        } else if (node instanceof Variable variable) {
            Tree.forEachChild(variable, this::visit);
            declare(variable.name());
        } else if (node instanceof Continue jump) {
            checkContinue(jump);
        } else if (node instanceof For || node instanceof Foreach || node instanceof While || node instanceof DoWhile) {
            loop(node);
        } else if (node instanceof Switch) {
            int outer = switchStart;
            switchStart = inScope.size();
            Tree.forEachChild(node, this::visit);
            switchStart = outer;
        } else if (node instanceof Try attempt) {
            attempt(attempt);
        } else if (node instanceof If choice) {
            scoped(() -> Tree.forEachChild(choice, child -> {
                if (Tree.isSame(child, choice.initializer())) {
                    visit(child);
                } else {
                    scoped(() -> visit(child));
                }
            }));
        } else if (node instanceof Block) {
            scoped(() -> Tree.forEachChild(node, this::visit));
        } else {
            Tree.forEachChild(node, this::visit);
            if (tryStart != NONE && canFail(node)) {
                checkFailure(node);
            }
        }
    }

    private void declare(Name name) {
        Symbol variable = search.resolution.declaredBy(name);
        boolean isCopied = variable.kind() == Symbol.Kind.BINDING
                && !variable.isForward()
                && search.script.version().has(VersionDifference.BINDINGS_CAPTURED_BY_VALUE);
        if (variable.isCaptured() && !isCopied) {
            inScope.add(variable);
        }
    }

    private void scoped(Runnable contents) {
        int start = inScope.size();
        contents.run();
        inScope.subList(start, inScope.size()).clear();
    }

    private void loop(Node loop) {
        int outerStart = loopStart;
        int outerBodyStart = loopBodyStart;
        int outerSwitchStart = switchStart;
        int failuresBefore = failures;
        loopStart = inScope.size();
        loopBodyStart = loopStart;
        switchStart = NONE;
        scoped(() -> {
            Tree.forEachChild(loop, child -> {
                visit(child);
                if (loop instanceof For counting && Tree.isSame(child, counting.initializer())) {
                    loopBodyStart = inScope.size();
                }
            });
            // What fails early in one round comes after the closures of the round before.
            inScope.subList(loopBodyStart, inScope.size()).clear();
            if (tryStart != NONE && failures > failuresBefore) {
                checkFailure(loop);
            }
        });
        loopStart = outerStart;
        loopBodyStart = outerBodyStart;
        switchStart = outerSwitchStart;
    }

    private void checkContinue(Continue jump) {
        if (loopStart == NONE) {
            return;
        } else if (switchStart != NONE) {
            inScope.subList(loopBodyStart, switchStart).stream()
                    .filter(variable -> precedes(captures.firstEscape(variable), jump))
                    .findFirst()
                    .ifPresent(variable -> search.report(Miscompilation.CONTINUE_IN_SWITCH, jump, variable.name()));
        } else if (inScope.subList(loopStart, inScope.size()).stream()
                .anyMatch(variable -> precedes(captures.firstCapture(variable), jump))) {
            inScope.subList(loopStart, loopBodyStart).stream()
                    .filter(counter -> captures.firstEscape(counter) != null && captures.isWritten(counter))
                    .findFirst()
                    .ifPresent(counter -> search.report(Miscompilation.DETACHED_COUNTER, jump, counter.name()));
        }
    }

    private static boolean precedes(@Nullable Span closure, Node node) {
        return closure != null && closure.end() <= node.span().end();
    }

    private void attempt(Try attempt) {
        int outer = tryStart;
        if (outer == NONE || attempt.catches().stream().anyMatch(clause -> clause.type() == null)) {
            tryStart = inScope.size();
        }
        int failuresBefore = failures;
        scoped(() -> visit(attempt.body()));
        if (tryStart != outer) {
            failures = failuresBefore;
        }
        tryStart = outer;
        for (Catch clause : attempt.catches()) {
            scoped(() -> {
                declare(clause.variable());
                visit(clause.body());
            });
        }
    }

    private static boolean canFail(Node node) {
        if (node instanceof Binary binary) {
            return switch (binary.operator()) {
                case AND, OR, COALESCE, EQUAL, NOT_EQUAL, IN, NOT_IN -> false;
                default -> true;
            };
        } else if (node instanceof Unary unary) {
            return unary.operator() != UnaryOperator.NOT && unary.operator() != UnaryOperator.TYPEOF;
        } else if (node instanceof Assignment assignment) {
            return assignment.operator() != AssignmentOperator.ASSIGN || assignment.target() instanceof Access;
        }
        return node instanceof Call
                || node instanceof Throw
                || node instanceof Increment
                || node instanceof Destructure
                || (node instanceof Access access && !access.nullSafe());
    }

    private void checkFailure(Node failing) {
        failures++;
        for (Symbol variable : inScope.subList(tryStart, inScope.size())) {
            Span closure = captures.firstEscape(variable);
            if (closure != null
                    && precedes(closure, failing)
                    && !onlyStores(failing, closure)
                    && leftOpen.add(variable)) {
                search.report(
                        Miscompilation.UNCLOSED_BY_CATCH,
                        Objects.requireNonNull(variable.declaration()),
                        variable.name());
            }
        }
    }

    /** Whether the closure is made in a node that has not kept it if it fails. */
    private static boolean onlyStores(Node failing, Span closure) {
        return failing.span().start() <= closure.start()
                && (failing instanceof Assignment
                        || (failing instanceof Call call
                                && call.callee() instanceof Field method
                                && STORING_METHODS.contains(method.name().text())));
    }
}
