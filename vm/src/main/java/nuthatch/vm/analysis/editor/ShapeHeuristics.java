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
import nuthatch.vm.analysis.model.ModuleRequest;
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
final class ShapeHeuristics {
    private static final int MOST_NESTED = 64;

    private final EntityResolver entities;
    private int nested;

    ShapeHeuristics(EntityResolver entities) {
        this.entities = entities;
    }

    Shape of(ResolvedUnit unit, Expression written) {
        Expression expression = Forms.bare(written);
        Shape shape = unit.heuristicShapes.get(expression);
        if (shape != null || nested >= MOST_NESTED) {
            return requireNonNullElse(shape, Unknown.SHAPE);
        }
        shape = unit.shapes.of(expression);
        unit.heuristicShapes.put(expression, shape);
        if (shape.type() == null) {
            nested++;
            shape = guess(unit, expression);
            nested--;
            unit.heuristicShapes.put(expression, shape);
        }
        return shape;
    }

    Shape of(Entity entity) {
        Entity definition = entities.definition(entity);
        if (definition instanceof Native provided) {
            return provided.shape();
        }
        Defined defined = (Defined) definition;
        ResolvedUnit unit = defined.unit();
        if (defined instanceof Declared declared) {
            Shape shape = ofDeclaration(declared);
            if (shape.type() != null) {
                return shape;
            }
        }
        Expression value = defined.value();
        return value == null || isReassigned(defined) ? Unknown.SHAPE : of(unit, value);
    }

    /** What a module exports, by the name that a script has for it. */
    Shape ofModule(ResolvedUnit asker, String module) {
        Shape exports = asker.shapes.module(module);
        ResolvedUnit unit = exports.type() == null ? entities.session.ofModule(module, asker.snapshot) : null;
        Expression returned = unit == null ? null : unit.returned();
        return unit == null || returned == null ? exports : of(unit, returned);
    }

    static boolean isReassigned(Defined entity) {
        Symbol symbol =
                entity instanceof Declared declared ? entity.unit().resolution.find(declared.declaration()) : null;
        return symbol != null
                && !entity.unit().shapes.model().references().writes(symbol).isEmpty();
    }

    private Shape ofDeclaration(Declared declared) {
        ResolvedUnit unit = declared.unit();
        if (declared.definer() instanceof Import whole) {
            return ofModule(unit, whole.module());
        } else if (unit.nodes.parent(declared.definer()) instanceof FunctionLiteral function
                && Tree.isSame(requireNonNull(declared.definer()), function.rest())) {
            return new Plain(Type.ARRAY);
        }
        Shape shape = unit.shapes.of(declared.declaration());
        return shape.type() == null && declared.value() == null && declared.definer() instanceof Variable variable
                ? of(variable.type())
                : shape;
    }

    private Shape guess(ResolvedUnit unit, Expression expression) {
        if (expression instanceof This) {
            return receiverAt(unit, expression);
        } else if (expression instanceof Base) {
            return unit.nodes.enclosing(expression, ClassLiteral.class::isInstance) instanceof ClassLiteral type
                            && type.base() != null
                    ? of(unit, type.base())
                    : Unknown.SHAPE;
        } else if (expression instanceof Template || Forms.is(expression, UnaryOperator.TYPEOF)) {
            return new Plain(Type.STRING);
        } else if (expression instanceof Unary unary && unary.operator() == UnaryOperator.CLONE) {
            return of(unit, unary.operand());
        } else if (expression instanceof Binary choice && Forms.is(choice, BinaryOperator.COALESCE)) {
            boolean onlyFallsBack = choice.right() instanceof Literal || Forms.isObjectLiteral(choice.right());
            return onlyFallsBack ? of(unit, choice.left()) : Unknown.SHAPE;
        } else if (expression instanceof Conditional choice) {
            return of(unit, choice.whenTrue()) instanceof Signature one
                            && of(unit, choice.whenFalse()) instanceof Signature other
                            && one.parameters().equals(other.parameters())
                    ? one
                    : Unknown.SHAPE;
        } else if (expression instanceof Call call) {
            return resultOf(unit, call);
        }
        Entity entity = entities.named(unit, expression);
        Shape shape = entity == null ? Unknown.SHAPE : of(entity);
        if (shape.type() == null
                && entity instanceof Declared declared
                && declared.definer() instanceof Variable variable) {
            shape = of(variable.type());
        }
        return shape.type() != null
                ? shape
                : of(unit, unit.shapes.model().flow().valueOf(expression));
    }

    /** That of the nearest method, since a callback inside one is nearly always bound to the same. */
    private Shape receiverAt(ResolvedUnit unit, Expression self) {
        Node method = unit.nodes.enclosing(
                self, outer -> outer instanceof FunctionLiteral && unit.nodes.user(outer) instanceof Member);
        if (method == null || !(unit.nodes.user(method) instanceof Member member)) {
            return Unknown.SHAPE;
        }
        Shape owner = of(unit, (Expression) requireNonNull(unit.nodes.parent(member)));
        return member.isStatic() ? owner : instanceOf(owner);
    }

    private static Shape instanceOf(Shape owner) {
        return owner instanceof Slots type && type.type() == Type.CLASS ? type.instance() : owner;
    }

    private Shape resultOf(ResolvedUnit unit, Call call) {
        String module = ModuleRequest.moduleNamedBy(call);
        if (module != null) {
            return ofModule(unit, module);
        } else if (Forms.isFreeze(call) || isKeepref(call)) {
            return of(unit, call.arguments().get(0));
        }
        Shape callee = of(unit, call.callee());
        if (callee.type() == Type.CLASS) {
            return callee instanceof Slots ? instanceOf(callee) : new Plain(Type.INSTANCE);
        } else if (callee instanceof Signature signature && signature.declaration() != null) {
            return of(signature.declaration().result());
        }
        return resultOfCalling(unit, call.callee(), MOST_NESTED);
    }

    /** {@code keepref} gives what it is given. */
    private static boolean isKeepref(Call call) {
        return call.callee() instanceof Name name
                && name.text().equals("keepref")
                && call.arguments().size() == 1;
    }

    /** Follows a callee through variables and modules to where its function is written. */
    private Shape resultOfCalling(ResolvedUnit unit, @Nullable Expression callee, int steps) {
        Expression bare = callee == null || steps == 0 ? null : Forms.bare(callee);
        String module = ModuleRequest.moduleNamedBy(bare);
        if (bare instanceof FunctionLiteral function) {
            return resultOf(unit, function);
        } else if (module != null) {
            ResolvedUnit exporter = entities.session.ofModule(module, unit.snapshot);
            return exporter == null ? Unknown.SHAPE : resultOfCalling(exporter, exporter.returned(), steps - 1);
        }
        Entity entity = bare == null ? null : entities.named(unit, bare);
        return entity != null && entities.definition(entity) instanceof Defined defined && !isReassigned(defined)
                ? resultOfCalling(defined.unit(), defined.value(), steps - 1)
                : Unknown.SHAPE;
    }

    private Shape resultOf(ResolvedUnit unit, FunctionLiteral function) {
        Exits exits = unit.shapes.model().exits();
        if (function.traits().contains(FunctionLiteral.Trait.ASYNC)) {
            return Unknown.SHAPE;
        } else if (!exits.of(function, Yield.class).isEmpty()) {
            return new Plain(Type.GENERATOR);
        }
        List<Expression> values = exits.of(function, Return.class).stream()
                .flatMap(exit -> Stream.ofNullable(exit.value()))
                .filter(value -> !Forms.isNull(value))
                .toList();
        Shape returned = values.size() == 1 ? of(unit, values.get(0)) : Unknown.SHAPE;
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
