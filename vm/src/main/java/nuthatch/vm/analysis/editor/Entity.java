package nuthatch.vm.analysis.editor;

import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** What a name means. */
sealed interface Entity {
    String name();

    /** One that a script defines. */
    sealed interface Defined extends Entity {
        ResolvedUnit unit();

        /** Where its name is. */
        Span span();

        /** The node that defines it. */
        @Nullable
        Node definer();

        /** The expression that gives it its first value, if that is written beside its name. */
        @Nullable
        Expression value();

        default SourceRange place() {
            return unit().snapshot.place(span());
        }
    }

    /** A variable, parameter, constant, enum or import, or the name that a function has for itself. */
    record Declared(ResolvedUnit unit, Name declaration) implements Defined {
        @Override
        public String name() {
            return declaration.text();
        }

        @Override
        public Span span() {
            return declaration.span();
        }

        @Override
        public @Nullable Node definer() {
            return unit.nodes.parent(declaration);
        }

        @Override
        public @Nullable Expression value() {
            Node definer = definer();
            if (definer instanceof Variable variable) {
                return unit.nodes.parent(variable) instanceof Declare ? variable.value() : null;
            }
            return definer instanceof Constant constant
                    ? constant.value()
                    : definer instanceof FunctionLiteral function ? function : null;
        }

        boolean isGlobal() {
            return (definer() instanceof Constant constant && constant.global())
                    || (definer() instanceof Enumeration enumeration && enumeration.global());
        }

        boolean isParameter() {
            return definer() instanceof Variable variable && unit.nodes.parent(variable) instanceof FunctionLiteral;
        }

        Occurrence occurrence() {
            return new Occurrence(unit, declaration);
        }
    }

    /** A slot of a table, class or enum. */
    record SlotKey(ResolvedUnit unit, Span span, String name) implements Defined {
        @Override
        public @Nullable Node definer() {
            return unit.definerOf(span);
        }

        @Override
        public @Nullable Expression value() {
            Node definer = definer();
            if (definer instanceof Member member) {
                return member.value();
            }
            return definer instanceof Enumerator member
                    ? member.value()
                    : definer instanceof Assignment assignment ? assignment.value() : null;
        }

        boolean isOfClass() {
            return unit.nodes.parent(definer()) instanceof ClassLiteral;
        }
    }

    /** Something that the host provides. */
    record Native(String name, Shape shape) implements Entity {}
}
