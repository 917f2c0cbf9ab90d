package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.List;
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

/** Checks expressions, calls aside. */
final class ExpressionChecker {
    private final CppSymbolTable names;
    private final CallChecker calls;

    ExpressionChecker(CppSymbolTable names) {
        this.names = names;
        calls = new CallChecker(names, this);
    }

    CallChecker calls() {
        return calls;
    }

    TypedExpression value(CppExpression expression) {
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
            TypedExpression operand = unread ? address(cast.operand()) : value(cast.operand());
            return Conversions.cast(operand, cast.type(), cast.keyword(), place);
        } else if (expression instanceof CppExpression.SizeOfType size) {
            return sizeOf(size.type(), place);
        } else if (expression instanceof CppExpression.Braces) {
            throw SourceError.outside(place, "a list in braces here", "Initialise a variable with it first.");
        }
        return load(expression);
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
            return variable.value != null ? variable.value : load(name);
        } else if (routine != null && !routine.name().equals("main")) {
            routine.firstUse = Objects.requireNonNullElse(routine.firstUse, name.place());
            return new TypedExpression.Handle(new Pointer(routine.type(), false), routine, routine.name());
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
            case "*" -> load(unary);
            case "&" ->
                operand instanceof CppExpression.Name name
                                && names.variable(name.name()) == null
                                && names.routines.containsKey(name.name())
                        ? name(name)
                        : address(operand);
            case "sizeof" ->
                operand instanceof CppExpression.Text text
                        ? new TypedExpression.Constant(
                                Basic.UNSIGNED_LONG, text.bytes().length() + 1L)
                        : sizeOf(value(operand).type(), unary.place());
            default -> OperatorChecker.unary(unary.place(), unary.operator(), value(operand));
        };
    }

    private static TypedExpression sizeOf(DataType type, HostPosition place) {
        if (type.size() == 0) {
            throw new SourceError(place, "`" + type + "` has no size.");
        }
        return new TypedExpression.Constant(Basic.UNSIGNED_LONG, (long) type.size());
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
        calls.noteComparison(left, right);
        return OperatorChecker.binary(binary.place(), binary.operator(), left, right);
    }

    private TypedExpression.Load load(CppExpression place) {
        TypedExpression address = address(place);
        DataType type = ((Pointer) address.type()).target();
        if (type.size() == 0) {
            throw new SourceError(
                    place.place(),
                    "Nothing can be reached through `" + address.type() + "`; cast it to the right type first.");
        }
        return new TypedExpression.Load(startOf(place), type, address, spell(place));
    }

    /** The address of a variable, a field or the target of a pointer. */
    TypedExpression address(CppExpression expression) {
        if (expression instanceof CppExpression.Name name) {
            CppVariable variable = names.variable(name.name());
            if (variable != null) {
                TypedExpression own =
                        new TypedExpression.VariableAddress(new Pointer(variable.type(), variable.constant), variable);
                return variable.type() instanceof DataType.Reference reference
                        ? new TypedExpression.Load(
                                name.place(), new Pointer(reference.target(), false), own, name.name())
                        : own;
            } else if (!names.isKnown(name.name())) {
                throw names.unknown(name, false);
            }
        } else if (expression instanceof CppExpression.Member member) {
            return field(member);
        } else if (expression instanceof CppExpression.Index index) {
            return OperatorChecker.binary(index.place(), "+", pointer(index.pointer(), "[]"), value(index.index()));
        } else if (expression instanceof CppExpression.Unary unary
                && unary.operator().equals("*")) {
            return pointer(unary.operand(), "*");
        }
        throw new SourceError(expression.place(), "This has to be a variable, a field or the target of a pointer.");
    }

    private TypedExpression pointer(CppExpression expression, String operator) {
        TypedExpression pointer = value(expression);
        if (!(pointer.type() instanceof Pointer)) {
            throw new SourceError(
                    expression.place(), "`" + operator + "` takes a pointer, and this is `" + pointer.type() + "`.");
        }
        return pointer;
    }

    private TypedExpression field(CppExpression.Member member) {
        TypedExpression object = member.arrow() ? pointer(member.object(), "->") : address(member.object());
        Pointer pointer = (Pointer) object.type();
        if (pointer.equals(names.catalogue.vmType())) {
            throw SourceError.outside(member.place(), "the inside of the VM", "Use the functions of the API.");
        } else if (pointer.target() instanceof DataType.Opaque) {
            throw SourceError.outside(
                    member.place(),
                    "`" + member.name() + "` of `" + pointer.target() + "`",
                    pointer.target().equals(DataType.Opaque.STRING)
                            ? "It has `c_str`, `data`, `size`, `length`, `empty`, `+` and `==`."
                            : "Read a handle with `sq_type`, `sq_objtointeger` and their like.");
        } else if (pointer.target() instanceof DataType.Struct struct) {
            for (DataType.Struct.Field field : struct.fields()) {
                if (field.name().equals(member.name())) {
                    Pointer type = new Pointer(field.type(), pointer.constant());
                    return new TypedExpression.FieldAddress(
                            startOf(member), type, object, field.offset(), spell(member));
                }
            }
        }
        boolean wantsArrow = !member.arrow() && pointer.target() instanceof Pointer;
        throw new SourceError(
                member.place(),
                "`" + pointer.target() + "` has no field `" + member.name() + "`."
                        + (wantsArrow ? " A pointer takes `->`." : ""));
    }

    private TypedExpression.Load changeable(CppExpression target) {
        TypedExpression.Load place = load(target);
        if (((Pointer) place.address().type()).constant()) {
            throw new SourceError(place.place(), "`" + place.what() + "` is constant.");
        }
        return place;
    }

    private TypedExpression assignment(CppExpression.Assignment assignment) {
        TypedExpression.Load target = changeable(assignment.target());
        TypedExpression value = value(assignment.value());
        if (!assignment.operator().isEmpty()) {
            return update(assignment.place(), target, assignment.operator(), value, false);
        }
        TypedExpression converted =
                Conversions.implicit(value, target.type(), startOf(assignment.value()), "`" + target.what() + "` is");
        return new TypedExpression.Store(target.place(), target.type(), target.address(), converted, target.what());
    }

    private TypedExpression increment(CppExpression.Increment increment) {
        TypedExpression.Load target = changeable(increment.target());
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

    /** The first value of a variable, or of a field of one. */
    TypedExpression initializer(CppExpression expression, DataType type, String what) {
        if (!(expression instanceof CppExpression.Braces braces)) {
            return Conversions.implicit(value(expression), type, startOf(expression), "`" + what + "` is");
        }
        List<CppExpression> elements = braces.elements();
        if (elements.isEmpty()) {
            return new TypedExpression.Constant(type, TypedExpression.zero(type));
        } else if (elements.size()
                > (type instanceof DataType.Struct struct ? struct.fields().size() : 1)) {
            throw new SourceError(braces.place(), "There are too many values here for `" + type + "`.");
        } else if (!(type instanceof DataType.Struct)) {
            return listed(elements.get(0), type, what, false);
        }
        List<TypedExpression> values = new ArrayList<>();
        for (DataType.Struct.Field field : ((DataType.Struct) type).fields()) {
            values.add(
                    values.size() < elements.size()
                            ? listed(elements.get(values.size()), field.type(), what + "." + field.name(), true)
                            : new TypedExpression.Constant(field.type(), TypedExpression.zero(field.type())));
        }
        return new TypedExpression.Aggregate(type, values);
    }

    private TypedExpression listed(CppExpression element, DataType type, String what, boolean mayNest) {
        if (mayNest && element instanceof CppExpression.Braces) {
            return initializer(element, type, what);
        }
        TypedExpression value = value(element);
        TypedExpression converted = Conversions.implicit(value, type, startOf(element), "`" + what + "` is");
        if (!Conversions.keepsAll(value, type)) {
            throw new SourceError(
                    startOf(element),
                    "In braces, C++ needs a cast to narrow `" + value.type() + "` to `" + type + "`.");
        }
        return converted;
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

    /** How messages name a place in memory. */
    private static String spell(CppExpression expression) {
        if (expression instanceof CppExpression.Name name) {
            return name.name();
        } else if (expression instanceof CppExpression.Member member) {
            return spell(member.object()) + (member.arrow() ? "->" : ".") + member.name();
        } else if (expression instanceof CppExpression.Index index) {
            return spell(index.pointer()) + "[...]";
        } else if (expression instanceof CppExpression.Cast cast) {
            return spell(cast.operand());
        }
        return expression instanceof CppExpression.Unary unary ? unary.operator() + spell(unary.operand()) : "(...)";
    }
}
