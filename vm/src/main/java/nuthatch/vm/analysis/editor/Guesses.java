package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.Defined;
import nuthatch.vm.analysis.editor.Entity.Native;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Plain;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.exports.Shape.Unknown;
import nuthatch.vm.analysis.model.Exits;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.analysis.model.Request;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Base;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Goes on where the analyzer's {@code Shapes} stop, to what is too loose to warn about and still helps an editor:
 * instances, {@code this}, annotations, and what calls return.
 */
final class Guesses {
    private static final int MOST_NESTED = 64;

    private final Meanings meanings;
    private int nested;

    Guesses(Meanings meanings) {
        this.meanings = meanings;
    }

    Shape of(Study study, Expression written) {
        Expression expression = Forms.bare(written);
        Shape shape = study.guesses.get(expression);
        if (shape != null || nested >= MOST_NESTED) {
            return requireNonNullElse(shape, Unknown.SHAPE);
        }
        shape = study.shapes.of(expression);
        study.guesses.put(expression, shape);
        if (shape.type() == null) {
            nested++;
            shape = guess(study, expression);
            nested--;
            study.guesses.put(expression, shape);
        }
        return shape;
    }

    Shape of(Entity entity) {
        Entity definition = meanings.definition(entity);
        if (definition instanceof Native provided) {
            return provided.shape();
        }
        Defined defined = (Defined) definition;
        Study study = defined.study();
        if (defined instanceof Declared declared) {
            Shape shape = ofDeclaration(declared);
            if (shape.type() != null) {
                return shape;
            }
        }
        Expression value = defined.value();
        return value == null || isReassigned(defined) ? Unknown.SHAPE : of(study, value);
    }

    /** What a module exports, by the name that a script has for it. */
    Shape ofModule(Study asker, String module) {
        Shape exports = asker.shapes.module(module);
        Study study = exports.type() == null ? meanings.studies.ofModule(module, asker.draft) : null;
        Expression returned = study == null ? null : study.returned();
        return study == null || returned == null ? exports : of(study, returned);
    }

    static boolean isReassigned(Defined entity) {
        Symbol symbol =
                entity instanceof Declared declared ? entity.study().resolution.find(declared.declaration()) : null;
        return symbol != null
                && !entity.study().shapes.model().references().writes(symbol).isEmpty();
    }

    private Shape ofDeclaration(Declared declared) {
        Study study = declared.study();
        if (declared.definer() instanceof Import whole) {
            return ofModule(study, whole.module());
        } else if (study.nodes.parent(declared.definer()) instanceof FunctionLiteral function
                && Tree.isSame(requireNonNull(declared.definer()), function.rest())) {
            return new Plain(Type.ARRAY);
        }
        Shape shape = study.shapes.of(declared.declaration());
        return shape.type() == null && declared.value() == null && declared.definer() instanceof Variable variable
                ? of(variable.type())
                : shape;
    }

    private Shape guess(Study study, Expression expression) {
        if (expression instanceof This) {
            return receiverAt(study, expression);
        } else if (expression instanceof Base) {
            return study.nodes.enclosing(expression, ClassLiteral.class::isInstance) instanceof ClassLiteral type
                            && type.base() != null
                    ? of(study, type.base())
                    : Unknown.SHAPE;
        } else if (expression instanceof Template || Forms.is(expression, UnaryOperator.TYPEOF)) {
            return new Plain(Type.STRING);
        } else if (expression instanceof Unary unary && unary.operator() == UnaryOperator.CLONE) {
            return of(study, unary.operand());
        } else if (expression instanceof Binary choice && Forms.is(choice, BinaryOperator.COALESCE)) {
            boolean onlyFallsBack = choice.right() instanceof Literal || Forms.isObjectLiteral(choice.right());
            return onlyFallsBack ? of(study, choice.left()) : Unknown.SHAPE;
        } else if (expression instanceof Conditional choice) {
            return of(study, choice.whenTrue()) instanceof Signature one
                            && of(study, choice.whenFalse()) instanceof Signature other
                            && one.parameters().equals(other.parameters())
                    ? one
                    : Unknown.SHAPE;
        } else if (expression instanceof Call call) {
            return resultOf(study, call);
        }
        Entity entity = meanings.named(study, expression);
        Shape shape = entity == null ? Unknown.SHAPE : of(entity);
        if (shape.type() == null
                && entity instanceof Declared declared
                && declared.definer() instanceof Variable variable) {
            shape = of(variable.type());
        }
        return shape.type() != null
                ? shape
                : of(study, study.shapes.model().flow().valueOf(expression));
    }

    /** That of the nearest method, since a callback inside one is nearly always bound to the same. */
    private Shape receiverAt(Study study, Expression self) {
        Node method = study.nodes.enclosing(
                self, outer -> outer instanceof FunctionLiteral && study.nodes.user(outer) instanceof Member);
        if (method == null || !(study.nodes.user(method) instanceof Member member)) {
            return Unknown.SHAPE;
        }
        Shape owner = of(study, (Expression) requireNonNull(study.nodes.parent(member)));
        return member.isStatic() ? owner : instanceOf(owner);
    }

    private static Shape instanceOf(Shape owner) {
        return owner instanceof Slots type && type.type() == Type.CLASS ? type.instance() : owner;
    }

    private Shape resultOf(Study study, Call call) {
        String module = Request.moduleNamedBy(call);
        if (module != null) {
            return ofModule(study, module);
        } else if (Forms.isFreeze(call) || isKeepref(call)) {
            return of(study, call.arguments().get(0));
        }
        Shape callee = of(study, call.callee());
        if (callee.type() == Type.CLASS) {
            return callee instanceof Slots ? instanceOf(callee) : new Plain(Type.INSTANCE);
        } else if (callee instanceof Signature signature && signature.declaration() != null) {
            return of(signature.declaration().result());
        }
        return resultOfCalling(study, call.callee(), MOST_NESTED);
    }

    /** {@code keepref} gives what it is given. */
    private static boolean isKeepref(Call call) {
        return call.callee() instanceof Name name
                && name.text().equals("keepref")
                && call.arguments().size() == 1;
    }

    /** Follows a callee through variables and modules to where its function is written. */
    private Shape resultOfCalling(Study study, @Nullable Expression callee, int steps) {
        Expression bare = callee == null || steps == 0 ? null : Forms.bare(callee);
        String module = Request.moduleNamedBy(bare);
        if (bare instanceof FunctionLiteral function) {
            return resultOf(study, function);
        } else if (module != null) {
            Study exporter = meanings.studies.ofModule(module, study.draft);
            return exporter == null ? Unknown.SHAPE : resultOfCalling(exporter, exporter.returned(), steps - 1);
        }
        Entity entity = bare == null ? null : meanings.named(study, bare);
        return entity != null && meanings.definition(entity) instanceof Defined defined && !isReassigned(defined)
                ? resultOfCalling(defined.study(), defined.value(), steps - 1)
                : Unknown.SHAPE;
    }

    private Shape resultOf(Study study, FunctionLiteral function) {
        Exits exits = study.shapes.model().exits();
        if (function.traits().contains(FunctionLiteral.Trait.ASYNC)) {
            return Unknown.SHAPE;
        } else if (!exits.of(function, Yield.class).isEmpty()) {
            return new Plain(Type.GENERATOR);
        }
        List<Expression> values = exits.of(function, Return.class).stream()
                .flatMap(exit -> Stream.ofNullable(exit.value()))
                .filter(value -> !Forms.isNull(value))
                .toList();
        Shape returned = values.size() == 1 ? of(study, values.get(0)) : Unknown.SHAPE;
        return returned.type() != null ? returned : of(function.resultType());
    }

    /** Types that have the same methods count as one. */
    private static Shape of(TypeMask mask) {
        TypeMask types = mask.without(Type.NULL);
        for (Type type : Type.values()) {
            TypeMask alike =
                    type == Type.FLOAT ? TypeMask.NUMBER : type == Type.CLOSURE ? TypeMask.FUNCTION : TypeMask.of(type);
            if (types.allows(type) && alike.includes(types)) {
                return new Plain(type);
            }
        }
        return Unknown.SHAPE;
    }
}
