package nuthatch.vm.miscompilation;

import java.util.List;
import nuthatch.vm.miscompilation.Emitted.Kind;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Base;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Expression.Sequence;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Outlines the code that Quirrel makes of expressions. A local variable takes no instruction: it is used where it lies. */
final class ReferenceExpressions {
    private final ReferenceStatements function;
    private final Miscompilations search;
    private final Peephole code;

    ReferenceExpressions(ReferenceStatements function) {
        this.function = function;
        search = function.search;
        code = function.code;
    }

    void test(Expression condition) {
        code.emit(Kind.TEST, null, value(condition));
    }

    Operand value(Expression expression) {
        Object constant = search.decisions.constantValue(expression);
        if (constant != null) {
            function.functionsIn(expression);
            return load(expression, Values.plain(constant));
        }
        return search.decisions.isMemoized(expression) ? memoized(expression, expression) : computed(expression);
    }

    /** A declared type is checked by an instruction, unless the value's own type shows. */
    void checkType(Symbol variable, @Nullable Expression value) {
        if (!variable.type().isAny() && (value == null || !search.decisions.hasKnownType(value))) {
            code.other();
        }
    }

    private Operand load(Expression source, Object constant) {
        Kind kind = Kind.CONSTANT;
        if (constant instanceof Long integer && integer > Integer.MIN_VALUE && integer <= Integer.MAX_VALUE) {
            kind = Kind.INTEGER;
        } else if (constant instanceof Float) {
            kind = Kind.FLOAT;
        } else if (constant instanceof Boolean) {
            kind = Kind.BOOL;
        } else if (constant instanceof Nil) {
            kind = Kind.OTHER;
        }
        Operand result = Operand.temporary(source);
        Emitted load = new Emitted(kind, result, null, null);
        load.value = constant instanceof Number number ? number : null;
        code.emit(load);
        return result;
    }

    private Operand emit(Kind kind, Expression source, @Nullable Operand operand) {
        Operand result = Operand.temporary(source);
        code.emit(kind, result, operand);
        return result;
    }

    private Operand memoized(Expression memo, Expression contents) {
        code.other();
        code.jumpedOver(memo, () -> {
            if (Tree.isSame(memo, contents)) {
                computed(contents);
            } else {
                value(contents);
            }
            code.other();
        });
        return Operand.temporary(memo);
    }

    private Operand computed(Expression expression) {
        if (expression instanceof Name || expression instanceof This) {
            Symbol local = search.localNamed(expression, function.scope);
            if (local == null) {
                return emit(Kind.FREE_VARIABLE, expression, null);
            }
            function.assignments.noteRead(local, expression, function.outermostLoop);
            return new Operand(expression, local);
        } else if (expression instanceof Field field) {
            value(field.receiver());
            return emit(isCached(field) ? Kind.OTHER : Kind.CALCULATION, field, null);
        } else if (expression instanceof Call call) {
            prepareCall(call);
            return call(call, call.arguments());
        } else if (expression instanceof Binary binary) {
            return binary(binary);
        } else if (expression instanceof Index index) {
            value(index.receiver());
            return emit(Kind.INDEX, index, value(index.key()));
        } else if (expression instanceof Parenthesized parenthesized) {
            return value(parenthesized.inner());
        } else if (expression instanceof Conditional choice) {
            return choose(choice);
        } else if (expression instanceof Unary unary) {
            return unary(unary);
        } else if (expression instanceof Assignment assignment) {
            return assign(assignment);
        } else if (expression instanceof Increment increment) {
            Operand target = increment.target() instanceof Access slot ? keyOf(slot) : value(increment.target());
            code.other();
            return increment.prefix() && increment.target() instanceof Name ? target : Operand.temporary(increment);
        } else if (expression instanceof Template template) {
            lookUpMethod(load(template, template.format()), load(template, "subst"));
            return call(template, template.arguments());
        }
        compound(expression);
        return Operand.temporary(expression);
    }

    private void compound(Expression expression) {
        if (expression instanceof Sequence sequence) {
            sequence.parts().forEach(this::value);
        } else if (expression instanceof ArrayLiteral array) {
            code.other();
            array.elements().forEach(element -> code.emit(Kind.APPEND, null, value(element)));
        } else if (expression instanceof TableLiteral table) {
            code.other();
            for (TablePart part : table.parts()) {
                if (part instanceof Member member) {
                    member(member, true);
                } else {
                    value((Spread) part);
                }
            }
        } else if (expression instanceof ClassLiteral type) {
            if (type.base() != null) {
                value(type.base());
            }
            code.other();
            type.members().forEach(member -> member(member, false));
        } else if (expression instanceof FunctionLiteral literal) {
            for (Binding parameter : literal.parameters()) {
                if (parameter instanceof Variable variable && variable.value() != null) {
                    value(variable.value());
                }
            }
            function.function(literal);
            code.other();
        } else if (expression instanceof BlockExpression block) {
            if (search.script.version().has(VersionDifference.BLOCK_GIVES_NULL)) {
                code.other();
            }
            function.block(block, Operand.temporary(block));
        } else {
            Tree.forEachChild(expression, part -> value((Expression) part));
            code.other();
        }
    }

    private void member(Member member, boolean ofTable) {
        Operand key = ofTable && member.key() instanceof Literal ? null : value(member.key());
        value(member.value());
        code.emit(ofTable ? Kind.STORE : Kind.OTHER, null, key);
    }

    /** Whether the instruction for a field has an inline cache, which keeps it from merging. */
    private boolean isCached(Field field) {
        return !field.nullSafe()
                && !(field.receiver() instanceof Base)
                && (code.features.contains(Feature.FORBID_IMPLICIT_TYPE_METHODS)
                        || !search.decisions.isTypeMethod(field.name().text()));
    }

    private Operand choose(Conditional choice) {
        Operand result = Operand.temporary(choice);
        test(choice.condition());
        code.jumpedOver(choice, () -> {
            code.emit(Kind.COPY, result, value(choice.whenTrue()));
            code.other();
            code.jumpTarget();
            code.emit(Kind.COPY, result, value(choice.whenFalse()));
        });
        code.barrier();
        return result;
    }

    private Operand unary(Unary unary) {
        Expression operand = unary.operand();
        return switch (unary.operator()) {
            case STATIC -> memoized(unary, operand);
            case NEGATE, NOT, COMPLEMENT, TYPEOF, CLONE -> emit(Kind.CALCULATION, unary, value(operand));
            case DELETE -> emit(Kind.OTHER, unary, operand instanceof Access slot ? keyOf(slot) : null);
            case AWAIT -> {
                Operand awaited = value(operand);
                yield emit(Kind.OTHER, unary, awaited.isTemporary() ? awaited : emit(Kind.COPY, operand, awaited));
            }
            case RESUME, CONST -> emit(Kind.OTHER, unary, value(operand));
        };
    }

    private Operand binary(Binary binary) {
        BinaryOperator operator = binary.operator();
        Operand result = Operand.temporary(binary);
        if (operator.shortCircuits()) {
            value(binary.left());
            code.other();
            code.jumpedOver(binary, () -> {
                Operand right = value(binary.right());
                code.barrier();
                code.emit(Kind.COPY, result, right);
            });
            code.barrier();
        } else if (operator == BinaryOperator.ADD
                && isSmallInteger(binary.left())
                && !search.script.version().has(VersionDifference.ARITHMETIC_AS_WRITTEN)) {
            code.emit(Kind.INTEGER_ADDITION, result, value(binary.right()));
        } else if ((operator == BinaryOperator.ADD || operator == BinaryOperator.SUBTRACT)
                && isSmallInteger(binary.right())) {
            code.emit(Kind.INTEGER_ADDITION, result, value(binary.left()));
        } else {
            operate(binary, operator, result, value(binary.left()), value(binary.right()));
        }
        return result;
    }

    private static boolean isSmallInteger(Expression expression) {
        return expression instanceof Literal literal
                && literal.value() instanceof Long value
                && value == value.intValue();
    }

    private void operate(Expression source, BinaryOperator operator, Operand result, Operand left, Operand right) {
        Kind kind = switch (operator) {
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, COMPARE -> Kind.COMPARISON;
            case EQUAL, NOT_EQUAL -> Kind.EQUALITY;
            case IN, INSTANCEOF -> Kind.OTHER;
            case NOT_IN -> Kind.CALCULATION;
            case ADD -> Kind.ADDITION;
            default -> Kind.ARITHMETIC;
        };
        Emitted operation = new Emitted(kind, result, left, right);
        operation.operator = operator;
        operation.computes = source;
        code.emit(operation);
    }

    private Operand assign(Assignment assignment) {
        Expression target = assignment.target();
        BinaryOperator arithmetic = assignment.operator().arithmetic();
        Symbol local = search.localNamed(target, function.scope);
        if (target instanceof Access slot) {
            boolean holdsKey = slot instanceof Field field && (arithmetic != null || isCached(field));
            Operand key = holdsKey ? value(slot.receiver()) : keyOf(slot);
            value(assignment.value());
            return emit(holdsKey || arithmetic != null ? Kind.OTHER : Kind.STORE, assignment, key);
        } else if (local == null) {
            return emit(Kind.OTHER, assignment, value(assignment.value()));
        }
        function.assignments.noteWrite(local);
        Operand variable = arithmetic == null ? new Operand(target, local) : value(target);
        if (arithmetic == null) {
            code.emit(Kind.COPY, variable, value(assignment.value()));
            checkType(local, assignment.value());
        } else {
            operate(assignment, arithmetic, variable, variable, value(assignment.value()));
            checkType(local, null);
            code.barrier();
        }
        return new Operand(assignment, local);
    }

    /** Evaluates the receiver too. */
    private Operand keyOf(Access slot) {
        value(slot.receiver());
        return keyAlone(slot);
    }

    private Operand keyAlone(Access slot) {
        return slot instanceof Index index ? value(index.key()) : emit(Kind.CONSTANT, slot, null);
    }

    private void prepareCall(Call call) {
        Expression callee = Tree.withoutParentheses(call.callee());
        if (!(callee instanceof Access method)
                || method.receiver() instanceof Base
                || search.decisions.constantValue(callee) != null) {
            value(callee);
            emit(Kind.COPY, call, new Operand(call, function.scope.receiver()));
            return;
        }
        Operand receiver = value(method.receiver());
        Operand key = keyAlone(method);
        if (call.nullSafe()
                || (method instanceof Field field && field.typeMethod())
                || code.features.contains(Feature.FORBID_IMPLICIT_TYPE_METHODS)) {
            lookUpMethod(receiver, key);
            // With neither in a temporary, the method is put in the very register where the receiver was saved.
            if (method instanceof Index index && !receiver.isTemporary() && !key.isTemporary()) {
                search.report(Miscompilation.WRONG_RECEIVER, index.key());
            }
        } else {
            emit(Kind.METHOD, call, key);
        }
    }

    /** The long way to a method: the receiver is saved above the temporaries, and then copied to its place. */
    private void lookUpMethod(Operand receiver, Operand key) {
        code.barrier();
        Operand saved = emit(Kind.COPY, receiver.source, receiver);
        code.other();
        code.barrier();
        boolean isInPlace = receiver.isTemporary() != key.isTemporary();
        code.emit(Kind.COPY, isInPlace ? saved : Operand.temporary(receiver.source), saved);
    }

    private Operand call(Expression call, List<Expression> arguments) {
        for (Expression argument : arguments) {
            Operand operand = value(argument);
            if (!operand.isTemporary()) {
                emit(Kind.COPY, argument, operand);
            }
        }
        return emit(Kind.OTHER, call, null);
    }
}
