package nuthatch.vm.embed;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Variable;

/** Rewrites a script for {@link QuirrelEngine}, whose users expect one text to see what another has declared. */
final class TopLevelExports {
    private TopLevelExports() {}

    /** Adds {@code ::name <- name} after each top-level binding, and lets undeclared names mean the root table's. */
    static Script addTo(Script script) {
        List<Statement> statements = new ArrayList<>();
        for (Statement statement : script.statements()) {
            statements.add(statement);
            for (Variable variable : bindingsOf(statement)) {
                statements.add(export(variable.name()));
            }
        }
        Set<Feature> features = EnumSet.of(Feature.IMPLICIT_ROOT_TABLE);
        features.addAll(script.features());
        return new Script(
                script.span(),
                script.source(),
                features,
                script.version(),
                statements,
                script.documentation(),
                script.diagnostics(),
                script.warnings());
    }

    /** A {@code local} is left out: it can change afterwards, and the slot would not follow. */
    private static List<Variable> bindingsOf(Statement statement) {
        if (statement instanceof Statement.Declare declare && !declare.assignable()) {
            return declare.variables().stream()
                    .filter(variable -> variable.value() != null)
                    .toList();
        }
        return statement instanceof Statement.Destructure destructure && !destructure.assignable()
                ? destructure.pattern().variables()
                : List.of();
    }

    private static Statement export(Expression.Name name) {
        Span span = name.span();
        Expression slot =
                new Expression.Index(span, new Expression.Root(span), new Expression.Literal(span, name.text()), false);
        return new Statement.Evaluate(
                span,
                new Expression.Assignment(
                        span, Expression.AssignmentOperator.NEW_SLOT, slot, new Expression.Name(span, name.text())));
    }
}
