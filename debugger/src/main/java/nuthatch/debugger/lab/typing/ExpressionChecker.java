package nuthatch.debugger.lab.typing;

import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Optional;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.syntax.CppExpression;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.DataType.Pointer;
import nuthatch.debugger.lab.syntax.SourceError;

/** Checks expressions. Calls, places in memory and initialisers have checkers of their own. */
final class ExpressionChecker {
    private final CppSymbolTable names;
    private final CallChecker calls;
    final InitializerChecker initializers;
    final PlaceChecker places;

    /** What {@link #typeAhead} has checked, until it is asked for. */
    private final IdentityHashMap<CppExpression, TypedExpression> ahead = new IdentityHashMap<>();

    ExpressionChecker(CppSymbolTable names) {
        this.names = names;
        calls = new CallChecker(names, this);
        initializers = new InitializerChecker(names, this);
        places = new PlaceChecker(names, this);
    }

    CallChecker calls() {
        return calls;
    }

    /** The type of an expression whose value will be asked for later. It is checked only once. */
    DataType typeAhead(CppExpression expression) {
        if (places.isPlace(expression) && expression instanceof CppExpression.Name) {
            return ((Pointer) places.address(expression).type()).target();
        }
        TypedExpression value = value(expression);
        ahead.put(expression, value);
        return value.type();
    }

    TypedExpression value(CppExpression written) {
        TypedExpression known = ahead.remove(written);
        return known != null ? known : check(names.qualified(written));
    }

    /** An index or a count. */
    TypedExpression index(CppExpression expression) {
        TypedExpression value = value(expression);
        if (!value.type().isInteger() || value.type().isScoped()) {
            throw new SourceError(startOf(expression), "An integer belongs here, and this is `" + value.type() + "`.");
        }
        return Conversions.convert(value, Basic.LONG);
    }

    private TypedExpression check(CppExpression expression) {
        HostPosition place = expression.place();
        if (expression instanceof CppExpression.Literal literal) {
            return literal.type() == Basic.INT && literal.value().equals(0L)
                    ? Conversions.LITERAL_ZERO
                    : constant(literal.type(), literal.value());
        } else if (expression instanceof CppExpression.Text text) {
            return new TypedExpression.Text(text.bytes());
        } else if (expression instanceof CppExpression.Name name) {
            return name(name);
        } else if (expression instanceof CppExpression.Call call) {
            return calls.check(call);
        } else if (expression instanceof CppExpression.Unary unary) {
            return unary(unary);
        } else if (expression instanceof CppExpression.Binary binary) {
            return binary(binary);
        } else if (expression instanceof CppExpression.Assignment assignment) {
            return assignment(assignment);
        } else if (expression instanceof CppExpression.Increment increment) {
            return increment(increment);
        } else if (expression instanceof CppExpression.Conditional choice) {
            return OperatorChecker.conditional(
                    place, value(choice.condition()), value(choice.whenTrue()), value(choice.whenFalse()));
        } else if (expression instanceof CppExpression.Cast cast) {
            // To cast a variable to void does not read it.
            boolean unread = cast.type() == Basic.VOID
                    && cast.operand() instanceof CppExpression.Name name
                    && names.variable(name.name()) != null;
            TypedExpression operand = unread ? places.address(cast.operand()) : value(cast.operand());
            return Conversions.cast(operand, cast.type(), cast.keyword(), place);
        } else if (expression instanceof CppExpression.SizeOfType size) {
            return sizeOf(size.type(), place);
        } else if (expression instanceof CppExpression.Braces) {
            throw SourceError.outside(place, "a list in braces here", "Initialise a variable with it first.");
        } else if (expression instanceof CppExpression.Construct made) {
            return initializers.construct(made);
        } else if (expression instanceof CppExpression.New allocation) {
            return initializers.allocate(allocation);
        } else if (expression instanceof CppExpression.Delete deletion) {
            return initializers.delete(deletion);
        }
        return places.read(expression);
    }

    /** An expression whose value nobody wants. */
    TypedExpression effect(CppExpression expression) {
        TypedExpression code =
                expression instanceof CppExpression.Call written ? calls.checkStatement(written) : value(expression);
        return code instanceof TypedExpression.ApiCall call ? call.usedAs(ResultUse.DROPPED) : code;
    }

    private static TypedExpression constant(DataType type, Object value) {
        return new TypedExpression.Constant(type, type == Basic.NULL ? Address.NULL : value);
    }

    private TypedExpression name(CppExpression.Name name) {
        CppVariable variable = names.variable(name.name());
        Routine routine = names.routines.get(name.name());
        Optional<Constants.Constant> constant = Constants.named(name.name());
        if (variable != null) {
            return variable.value != null ? variable.value : places.read(name);
        } else if (routine != null && !routine.name().equals("main")) {
            return routine.usedAt(name.place());
        } else if (constant.isPresent()) {
            boolean ofC = constant.get().type() == Basic.NULL && names.headers.has("string.h");
            if (!ofC) {
                names.headers.require(
                        constant.get().type() == Basic.NULL ? "stdio.h" : Catalogue.MAIN_HEADER,
                        name.name(),
                        name.place());
            }
            return constant(constant.get().type(), constant.get().value());
        } else if (name.name().equals("stdout") || name.name().equals("stderr")) {
            names.headers.require("stdio.h", name.name(), name.place());
            DataType stream = new Pointer(Objects.requireNonNull(names.types.find("FILE")), false);
            return new TypedExpression.Handle(
                    stream, name.name().equals("stdout") ? OutputChannel.OUTPUT : OutputChannel.ERRORS, name.name());
        } else if (names.isKnown(name.name())) {
            throw SourceError.outside(
                    name.place(),
                    "`" + name.name() + "` as a value",
                    "Call it from a function of your own, and pass that.");
        }
        throw names.unknown(name, false);
    }

    private TypedExpression unary(CppExpression.Unary unary) {
        CppExpression operand = unary.operand();
        return switch (unary.operator()) {
            case "*" -> places.read(unary);
            case "&" ->
                operand instanceof CppExpression.Name name
                                && names.variable(name.name()) == null
                                && names.routines.containsKey(name.name())
                        ? name(name)
                        : places.addressTaken(operand);
            case "sizeof" ->
                operand instanceof CppExpression.Text text
                        ? new TypedExpression.Constant(
                                Basic.UNSIGNED_LONG, text.bytes().length() + 1L)
                        : sizeOf(
                                places.isPlace(operand)
                                        ? ((Pointer) places.address(operand).type()).target()
                                        : value(operand).type(),
                                unary.place());
            default -> OperatorChecker.unary(unary.place(), unary.operator(), value(operand));
        };
    }

    private static TypedExpression sizeOf(DataType type, HostPosition place) {
        return new TypedExpression.Constant(Basic.UNSIGNED_LONG, (long)
                InitializerChecker.sized(type, place).size());
    }

    private TypedExpression binary(CppExpression.Binary binary) {
        if (binary.operator().equals(",")) {
            return new TypedExpression.Sequence(effect(binary.left()), value(binary.right()));
        }
        TypedExpression left = value(binary.left());
        TypedExpression right = value(binary.right());
        if (left instanceof TypedExpression.ApiCall call
                && binary.operator().equals("-")
                && right.equals(new TypedExpression.Constant(Basic.INT, 1L))) {
            left = call.usedAs(ResultUse.LESS_ONE);
        } else if (left instanceof TypedExpression.Binary inner
                && inner.left() instanceof TypedExpression.ApiCall call) {
            left = new TypedExpression.Binary(
                    inner.place(), inner.type(), inner.operator(), call.usedAs(ResultUse.OTHER), inner.right());
        }

        return OperatorChecker.binary(binary.place(), binary.operator(), left, right);
    }

    private TypedExpression assignment(CppExpression.Assignment assignment) {
        TypedExpression.Load target = places.changeable(assignment.target());
        TypedExpression value = value(assignment.value());
        if (!assignment.operator().isEmpty()) {
            return update(assignment.place(), target, assignment.operator(), value, false);
        }
        TypedExpression converted =
                Conversions.implicit(value, target.type(), startOf(assignment.value()), "`" + target.what() + "` is");
        // To assign to a string uses the old one, which must have been constructed.
        return StdString.isString(target)
                ? new TypedExpression.Update(target, converted, new TypedExpression.Held(target.type(), false), false)
                : new TypedExpression.Store(target.place(), target.type(), target.address(), converted, target.what());
    }

    private TypedExpression increment(CppExpression.Increment increment) {
        TypedExpression.Load target = places.changeable(increment.target());
        if (target.type() == Basic.BOOL) {
            throw new SourceError(increment.place(), "`" + increment.operator() + "` does not take `bool`.");
        }
        TypedExpression one = new TypedExpression.Constant(Basic.INT, 1L);
        return update(increment.place(), target, increment.operator().substring(1), one, increment.postfix());
    }

    private static TypedExpression update(
            HostPosition place,
            TypedExpression.Load target,
            String operator,
            TypedExpression operand,
            boolean givesOld) {
        TypedExpression formula = OperatorChecker.binary(
                place,
                operator,
                new TypedExpression.Held(target.type(), true),
                new TypedExpression.Held(operand.type(), false));
        return new TypedExpression.Update(
                target,
                operand,
                Conversions.implicit(formula, target.type(), place, "`" + target.what() + "` is"),
                givesOld);
    }

    /** Where an expression begins, as far as its tree tells. */
    static HostPosition startOf(CppExpression expression) {
        if (expression instanceof CppExpression.Member member) {
            return startOf(member.object());
        } else if (expression instanceof CppExpression.Index index) {
            return startOf(index.pointer());
        } else if (expression instanceof CppExpression.Conditional choice) {
            return startOf(choice.condition());
        }
        return expression instanceof CppExpression.Binary binary ? startOf(binary.left()) : expression.place();
    }
}
