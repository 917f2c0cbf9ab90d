package nuthatch.vm.resolve;

import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Quirrel 4.38 decides whether a function literal is self-contained by looking up each name in it from outside, until
 * one is a variable. That captures the variable in the function around the literal, even if the name means a parameter
 * or a local of the literal itself.
 */
final class OuterVariableSearch {
    private final Resolution resolution;
    private final ScopeStack outside;
    private @Nullable Symbol found;
    private boolean ended;

    private OuterVariableSearch(Resolution resolution, ScopeStack outside) {
        this.resolution = resolution;
        this.outside = outside;
    }

    /** The first variable that it comes upon in a literal that has just been resolved. */
    static @Nullable Symbol in(FunctionLiteral literal, Resolution resolution, ScopeStack outside) {
        OuterVariableSearch search = new OuterVariableSearch(resolution, outside);
        search.visit(literal);
        return search.found;
    }

    private void visit(Node node) {
        if (ended || node instanceof This || node instanceof Throw || node instanceof Yield) {
            ended = true;
        } else if (node instanceof Name name) {
            Symbol meant = resolution.find(name);
            if (meant != null && !Tree.isSame(name, meant.declaration())) {
                found = outside.variable(name.text());
                ended = found != null;
            }
        } else {
            Tree.forEachChild(node, this::visit);
        }
    }
}
