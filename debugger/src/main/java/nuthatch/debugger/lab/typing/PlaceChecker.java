package nuthatch.debugger.lab.typing;

import nuthatch.debugger.lab.syntax.CppExpression;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Pointer;
import nuthatch.debugger.lab.syntax.SourceError;

/** Checks what names a place in memory: a variable, a field, an element or the target of a pointer. */
final class PlaceChecker {
    private final CppSymbolTable names;
    private final ExpressionChecker expressions;

    PlaceChecker(CppSymbolTable names, ExpressionChecker expressions) {
        this.names = names;
        this.expressions = expressions;
    }

    boolean isPlace(CppExpression written) {
        CppExpression expression = names.qualified(written);
        return expression instanceof CppExpression.Member
                || expression instanceof CppExpression.Index
                || (expression instanceof CppExpression.Name name && names.variable(name.name()) != null)
                || (expression instanceof CppExpression.Unary unary
                        && unary.operator().equals("*"));
    }

    /** The value in a place. An array gives the address of its first element. */
    TypedExpression read(CppExpression place) {
        return read(address(place), place);
    }

    TypedExpression read(TypedExpression address, CppExpression place) {
        Pointer pointer = (Pointer) address.type();
        if (pointer.target() instanceof DataType.Array array) {
            return new TypedExpression.Convert(new Pointer(array.element(), pointer.constant()), address);
        }
        expressions.initializers.requireCopyable(pointer.target(), ExpressionChecker.startOf(place));
        return load(address, place);
    }

    private static TypedExpression.Load load(TypedExpression address, CppExpression place) {
        DataType type = ((Pointer) address.type()).target();
        if (type.size() == 0) {
            throw new SourceError(
                    place.place(),
                    "Nothing can be reached through `" + address.type() + "`; cast it to the right type first.");
        }
        return new TypedExpression.Load(ExpressionChecker.startOf(place), type, address, spell(place));
    }

    TypedExpression.Load changeable(CppExpression target) {
        TypedExpression.Load place = load(address(target), target);
        if (((Pointer) place.address().type()).constant()) {
            throw new SourceError(place.place(), "`" + place.what() + "` is constant.");
        } else if (place.type() instanceof DataType.Array) {
            throw new SourceError(
                    place.place(),
                    "`" + place.what()
                            + "` is an array, which cannot be assigned to. Set its elements, or copy into it.");
        }
        return place;
    }

    /** What {@code &} gives, which may be just past the end of an array. */
    TypedExpression addressTaken(CppExpression expression) {
        return expression instanceof CppExpression.Index index
                ? offset(pointer(index.pointer(), "[]"), index)
                : address(expression);
    }

    /** The address of a place, or of a copy of any other value. */
    TypedExpression addressOrCopy(CppExpression expression) {
        return isPlace(expression)
                ? address(expression)
                : InitializerChecker.temporary(expressions.value(expression), expression.place());
    }

    TypedExpression address(CppExpression written) {
        CppExpression expression = names.qualified(written);
        if (expression instanceof CppExpression.Name name) {
            CppVariable variable = names.variable(name.name());
            if (variable != null) {
                TypedExpression own =
                        new TypedExpression.VariableAddress(new Pointer(variable.type(), variable.constant), variable);
                return variable.type() instanceof DataType.Reference reference
                        ? new TypedExpression.Load(
                                name.place(), new Pointer(reference.target(), reference.constant()), own, name.name())
                        : own;
            } else if (!names.isKnown(name.name())) {
                throw names.unknown(name, false);
            }
        } else if (expression instanceof CppExpression.Member member) {
            return field(objectOf(member), member);
        } else if (expression instanceof CppExpression.Index index) {
            return element(index);
        } else if (expression instanceof CppExpression.Unary unary
                && unary.operator().equals("*")) {
            return pointer(unary.operand(), "*");
        }
        throw new SourceError(
                expression.place(), "This has to be a variable, a field, an element or the target of a pointer.");
    }

    private TypedExpression element(CppExpression.Index index) {
        CppExpression container = index.pointer();
        if (!isPlace(container)) {
            return offset(pointer(container, "[]"), index);
        }
        TypedExpression address = address(container);
        Pointer pointer = (Pointer) address.type();
        return pointer.target() instanceof DataType.Array array
                ? new TypedExpression.Element(
                        ExpressionChecker.startOf(index),
                        new Pointer(array.element(), pointer.constant()),
                        address,
                        expressions.index(index.index()),
                        spell(container))
                : offset(requirePointer(read(address, container), container, "[]"), index);
    }

    private TypedExpression offset(TypedExpression pointer, CppExpression.Index index) {
        return OperatorChecker.binary(index.place(), "+", pointer, expressions.index(index.index()));
    }

    private TypedExpression pointer(CppExpression expression, String operator) {
        return requirePointer(expressions.value(expression), expression, operator);
    }

    private static TypedExpression requirePointer(TypedExpression value, CppExpression written, String operator) {
        if (!(value.type() instanceof Pointer)) {
            throw new SourceError(
                    written.place(), "`" + operator + "` takes a pointer, and this is `" + value.type() + "`.");
        }
        return value;
    }

    /** The address of what stands before the dot or the arrow. */
    TypedExpression objectOf(CppExpression.Member member) {
        return member.arrow() ? pointer(member.object(), "->") : addressOrCopy(member.object());
    }

    TypedExpression field(TypedExpression object, CppExpression.Member member) {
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
        }
        DataType.Struct.Field field = pointer.target() instanceof DataType.Struct struct
                ? struct.field(member.name()).orElse(null)
                : null;
        if (field == null) {
            boolean wantsArrow = !member.arrow() && pointer.target() instanceof Pointer;
            throw new SourceError(
                    member.place(),
                    "`" + pointer.target() + "` has no field `" + member.name() + "`."
                            + (wantsArrow ? " A pointer takes `->`." : ""));
        }
        return new TypedExpression.FieldAddress(
                ExpressionChecker.startOf(member),
                new Pointer(field.type(), pointer.constant()),
                object,
                field.offset(),
                spell(member));
    }

    /** How messages name a place in memory. */
    private static String spell(CppExpression expression) {
        if (expression instanceof CppExpression.Name name) {
            return name.name();
        } else if (expression instanceof CppExpression.Member member) {
            return spell(member.object()) + (member.arrow() ? "->" : ".") + member.name();
        } else if (expression instanceof CppExpression.Index index) {
            return spell(index.pointer()) + "[" + spell(index.index()) + "]";
        } else if (expression instanceof CppExpression.Cast cast) {
            return spell(cast.operand());
        } else if (expression instanceof CppExpression.Literal literal) {
            return literal.value().toString();
        }
        return expression instanceof CppExpression.Unary unary ? unary.operator() + spell(unary.operand()) : "(...)";
    }
}
