package nuthatch.vm.syntax;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import org.jspecify.annotations.Nullable;

/** The nodes that a block is made of. */
public sealed interface Statement extends Node {
    /** A lone semicolon or a docstring. */
    record Empty(Span span) implements Statement {}

    record Evaluate(Span span, Expression expression) implements Statement {}

    record Block(Span span, List<Statement> statements) implements Statement {}

    /** {@code local} (assignable) or {@code let}. A named function or class declares one variable with its literal. */
    record Declare(Span span, boolean assignable, List<Variable> variables) implements Statement {
        /** One of the variables as errors point at it: the first with the keyword before it. */
        public Variable placed(Variable variable) {
            return Tree.isSame(variable, variables.get(0))
                    ? new Variable(
                            span.to((variable.value() == null ? variable.name() : variable).span()),
                            variable.name(),
                            variable.type(),
                            variable.value())
                    : variable;
        }
    }

    record Destructure(Span span, boolean assignable, Pattern pattern, Expression value) implements Statement {}

    /** {@code const name = value}. The value of a {@code const function} is its literal under a {@code CONST}. */
    record Constant(Span span, boolean global, Name name, Expression value) implements Statement {}

    record Enumeration(Span span, boolean global, Name name, List<Enumerator> members) implements Statement {}

    /** A member of an enum; where no value is written, the literal holds the counted one. */
    record Enumerator(Span span, Name name, Literal value) implements Node {}

    /** With an initializer and no written condition, the condition is the declared name. */
    record If(
            Span span,
            @Nullable Declare initializer,
            Expression condition,
            Statement whenTrue,
            @Nullable Statement whenFalse)
            implements Statement {}

    record While(Span span, Expression condition, Statement body) implements Statement {}

    record DoWhile(Span span, Statement body, Expression condition) implements Statement {}

    record For(
            Span span,
            @Nullable Statement initializer,
            @Nullable Expression condition,
            @Nullable Expression step,
            Statement body)
            implements Statement {}

    record Foreach(Span span, @Nullable Variable key, Binding value, Expression container, Statement body)
            implements Statement {}

    record Switch(
            Span span,
            Expression subject,
            List<Case> cases,
            @Nullable Block otherwise) implements Statement {}

    record Case(Span span, Expression value, Block body) implements Node {}

    record Try(Span span, Statement body, List<Catch> catches) implements Statement {}

    /** Without a type it catches everything. */
    record Catch(Span span, @Nullable Name type, Name variable, Statement body) implements Node {}

    record Return(Span span, @Nullable Expression value) implements Statement {}

    record Yield(Span span, @Nullable Expression value) implements Statement {}

    record Throw(Span span, Expression value) implements Statement {}

    record Break(Span span) implements Statement {}

    record Continue(Span span) implements Statement {}

    /** With {@code #default:} in front, it also holds for every source that the VM compiles later. */
    record Directive(Span span, Set<Feature> enabled, Set<Feature> disabled, boolean isDefault) implements Statement {
        /** The features in force after it. */
        public Set<Feature> applyTo(Set<Feature> before) {
            Set<Feature> after = EnumSet.noneOf(Feature.class);
            after.addAll(before);
            after.addAll(enabled);
            after.removeAll(disabled);
            return after;
        }
    }

    /** {@code import "module" as alias} if there are no names, else {@code from "module" import names}. */
    record Import(
            Span span,
            String module,
            Span moduleSpan,
            @Nullable Name alias,
            List<Imported> names) implements Statement {}

    /** One name of a {@code from} list; its text is {@code *} for all. */
    record Imported(Span span, Name name, @Nullable Name alias) implements Node {}
}
