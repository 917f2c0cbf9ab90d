package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.debugger.lab.syntax.CppExpression;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/** Checks calls: of the API, of C's library, and of the program's own functions. */
final class CallChecker {
    private final CppSymbolTable names;
    private final ExpressionChecker expressions;

    /** The function whose body is being checked. */
    @Nullable
    Routine caller;

    CallChecker(CppSymbolTable names, ExpressionChecker expressions) {
        this.names = names;
        this.expressions = expressions;
    }

    TypedExpression check(CppExpression.Call call) {
        CppExpression callee = names.qualified(call.callee());
        if (callee instanceof CppExpression.Member member) {
            return member(call, member);
        } else if (!(callee instanceof CppExpression.Name)) {
            return through(expressions.value(callee), call, "This function");
        }
        CppExpression.Name name = (CppExpression.Name) callee;
        ApiFunction api = names.catalogue.function(name.name());
        CLibrary library = names.libraryFunction(name.name());
        if (!names.isKnown(name.name())) {
            throw names.unknown(name, true);
        } else if (api != null && names.variable(name.name()) == null) {
            return api(call, api);
        }
        return library != null
                ? library(call, name.name(), library)
                : through(expressions.value(name), call, "`" + name.name() + "`");
    }

    private TypedExpression through(TypedExpression callee, CppExpression.Call call, String name) {
        if (!(callee.type() instanceof DataType.Pointer pointer
                && pointer.target() instanceof DataType.Function type)) {
            throw new SourceError(call.place(), "Only a function can be called, and this is `" + callee.type() + "`.");
        }
        return new TypedExpression.Call(
                call.place(), type.result(), callee, arguments(call.place(), call.arguments(), type, name));
    }

    /** A method, a destructor, or a field that points to a function. */
    private TypedExpression member(CppExpression.Call call, CppExpression.Member member) {
        HostPosition place = member.place();
        TypedExpression object = expressions.places.objectOf(member);
        DataType type = ((DataType.Pointer) object.type()).target();
        Routine method = type instanceof DataType.Struct struct
                ? names.definitionOf(struct).methods.get(member.name())
                : null;
        if (method != null) {
            if (!Conversions.isImplicit(object, method.type().parameters().get(0))) {
                throw new SourceError(
                        place, "This `" + type + "` is constant, and `" + member.name() + "` is not marked `const`.");
            }
            // The object must be there even if the method uses none of its fields.
            return method(
                    place,
                    method,
                    new TypedExpression.InPlace(object, 1, false, TypedExpression.NOTHING),
                    call.arguments());
        } else if (call.arguments().isEmpty() && member.name().equals("~" + type)) {
            return new TypedExpression.Effects(List.of(
                    new TypedExpression.InPlace(object, 1, false, expressions.initializers.destruction(type, place))));
        } else if (call.arguments().isEmpty()
                && type.equals(DataType.Opaque.STRING)
                && StdString.hasMethod(member.name())) {
            return StdString.call(place, expressions.places.read(object, member.object()), member.name());
        }
        return through(
                expressions.places.read(expressions.places.field(object, member), member),
                call,
                "`" + member.name() + "`");
    }

    /** Calls a function of a struct, for the one at an address. */
    TypedExpression method(HostPosition place, Routine method, TypedExpression object, List<CppExpression> written) {
        DataType.Function type = method.type();
        DataType.Function withoutThis = new DataType.Function(
                type.result(), type.parameters().subList(1, type.parameters().size()), type.variadic());
        List<TypedExpression> arguments = arguments(place, written, withoutThis, "`" + method.name() + "`");
        arguments.add(0, object);
        return new TypedExpression.Call(place, type.result(), method.usedAt(place), arguments);
    }

    /**
     * Checks a call that is a statement of its own. In a snippet it may name a function that was not pasted along, such
     * as a log or an assertion.
     */
    TypedExpression checkStatement(CppExpression.Call call) {
        if (names.stubs == null
                || !(names.qualified(call.callee()) instanceof CppExpression.Name callee)
                // As a statement, `log(...)` is no logarithm.
                || (names.isKnown(callee.name()) && names.libraryFunction(callee.name()) != CLibrary.LOG)) {
            return check(call);
        }
        return names.stubs.skip(
                names, callee, call.arguments().stream().map(expressions::value).toList());
    }

    private TypedExpression api(CppExpression.Call call, ApiFunction function) {
        names.headers.require(function.facts().header(), function.name(), call.place());
        List<ApiFunction.Parameter> parameters = function.parameters();
        List<TypedExpression> arguments = new ArrayList<>();
        for (ApiFunction.Parameter parameter : parameters) {
            CppExpression argument = arguments.size() < call.arguments().size()
                    ? call.arguments().get(arguments.size())
                    : parameter.declarator().initializer();
            if (argument == null
                    || (call.arguments().size() > parameters.size()
                            && !function.type().variadic())) {
                throw new SourceError(
                        call.place(),
                        "This call has " + count(call.arguments().size()) + ". It is `" + function.signature() + "`.");
            }
            if (names.stubs != null && argument instanceof CppExpression.Name name && !names.isKnown(name.name())) {
                names.stubs.supply(names, name, function, parameter);
            }
            TypedExpression value = expressions.value(argument);
            if (!Conversions.isImplicit(value, parameter.type())) {
                throw new SourceError(
                        ExpressionChecker.startOf(argument),
                        "`" + function.name() + "` takes `" + parameter.text() + "` here, and this is `" + value.type()
                                + "`."
                                + (parameter.type() instanceof DataType.Pointer wanted
                                                && wanted.target() instanceof DataType.Function
                                        ? " It needs `" + wanted + "`."
                                        : ""));
            }
            arguments.add(Conversions.convert(value, parameter.type()));
        }
        call.arguments().stream().skip(parameters.size()).map(this::further).forEach(arguments::add);
        return new TypedExpression.ApiCall(call.place(), function, arguments, ResultUse.OTHER);
    }

    private TypedExpression library(CppExpression.Call call, String written, CLibrary function) {
        HostPosition place = call.place();
        names.headers.require(function.header(), written, place);
        DataType.Function type = names.catalogue.typeOf(function);
        String name = "`" + written + "`";
        requireCount(place, call.arguments().size(), type, name);
        if (function.isMaths() || function == CLibrary.ABS) {
            return maths(call, written, function);
        }
        CppExpression first = call.arguments().get(0);
        return switch (function) {
            case FAILED, SUCCEEDED ->
                OperatorChecker.binary(
                        place,
                        function == CLibrary.FAILED ? "<" : ">=",
                        expressions.value(first),
                        Conversions.LITERAL_ZERO);
            case ASSERT ->
                new TypedExpression.LibraryCall(
                        place, Basic.VOID, function, List.of(Conversions.condition(expressions.value(first), place)));
            case DOC -> expressions.value(first);
            case VA_START ->
                startArguments(
                        call, arguments(place, call.arguments(), type, name).get(0));
            default ->
                new TypedExpression.LibraryCall(
                        place, type.result(), function, arguments(place, call.arguments(), type, name));
        };
    }

    /** As C++ has overloads, floats give a float, and {@code abs} keeps any type. */
    private TypedExpression maths(CppExpression.Call call, String written, CLibrary function) {
        List<TypedExpression> values =
                call.arguments().stream().map(expressions::value).toList();
        boolean inFloats =
                !written.equals(function.cName()) || values.stream().allMatch(value -> value.type() == Basic.FLOAT);
        DataType type = function == CLibrary.ABS
                ? Objects.requireNonNullElse(values.get(0).type().promoted(), Basic.INT)
                : inFloats ? Basic.FLOAT : Basic.DOUBLE;
        return new TypedExpression.LibraryCall(
                call.place(),
                type,
                function,
                values.stream()
                        .map(value -> Conversions.implicit(value, type, call.place(), "`" + written + "` takes"))
                        .toList());
    }

    private TypedExpression startArguments(CppExpression.Call call, TypedExpression list) {
        if (caller == null
                || !caller.type().variadic()
                || call.arguments().size() != 2
                || !(list instanceof TypedExpression.Load place)) {
            throw new SourceError(
                    call.place(),
                    "`va_start` takes a `va_list` and the last named parameter of a function that has `...`.");
        }
        TypedExpression store = new TypedExpression.Store(
                place.place(),
                place.type(),
                place.address(),
                new TypedExpression.FurtherArguments(place.type()),
                place.what());
        return new TypedExpression.Convert(Basic.VOID, store);
    }

    private List<TypedExpression> arguments(
            HostPosition call, List<CppExpression> written, DataType.Function type, String name) {
        requireCount(call, written.size(), type, name);
        List<TypedExpression> arguments = new ArrayList<>();
        for (CppExpression argument : written) {
            arguments.add(
                    arguments.size() < type.parameters().size()
                            ? named(argument, type.parameters().get(arguments.size()), name)
                            : further(argument));
        }
        return arguments;
    }

    private TypedExpression named(CppExpression argument, DataType wanted, String name) {
        HostPosition place = ExpressionChecker.startOf(argument);
        if (wanted instanceof DataType.Reference reference) {
            TypedExpression address = reference.constant()
                    ? expressions.places.addressOrCopy(argument)
                    : expressions.places.address(argument);
            return Conversions.implicit(
                    address,
                    new DataType.Pointer(reference.target(), reference.constant()),
                    place,
                    name + " takes a reference, and so");
        }
        return Conversions.implicit(expressions.value(argument), wanted, place, name + " takes");
    }

    /** An argument for {@code ...}. */
    private TypedExpression further(CppExpression argument) {
        TypedExpression value = expressions.value(argument);
        if (value.type().isArithmetic()) {
            return Conversions.convert(value, Conversions.common(value.type(), Basic.INT));
        } else if (!value.type().isAddress()) {
            throw new SourceError(
                    ExpressionChecker.startOf(argument),
                    "`" + value.type() + "` cannot be passed for `...`."
                            + (StdString.isString(value) ? " Pass its `c_str()`." : ""));
        }
        return value;
    }

    private static void requireCount(HostPosition call, int given, DataType.Function type, String name) {
        int wanted = type.parameters().size();
        if (given < wanted || (given > wanted && !type.variadic())) {
            throw new SourceError(
                    call,
                    name + " takes " + (type.variadic() ? "at least " : "") + count(wanted) + ", not " + given + ".");
        }
    }

    static String count(int arguments) {
        return arguments + (arguments == 1 ? " argument" : " arguments");
    }
}
