package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.Expression;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/** Checks calls: of the API, of C's library, and of the program's own functions. */
final class CallChecker {
    private final Names names;
    private final ExpressionChecker expressions;

    /** The function whose body is being checked. */
    @Nullable
    Routine caller;

    CallChecker(Names names, ExpressionChecker expressions) {
        this.names = names;
        this.expressions = expressions;
    }

    Code check(Expression.Call call) {
        String name = "This function";
        if (call.callee() instanceof Expression.Name callee) {
            name = "`" + callee.name() + "`";
            ApiFunction api = names.catalogue.function(callee.name());
            CLibrary library = names.catalogue.libraryFunction(callee.name());
            if (!names.isKnown(callee.name())) {
                throw names.unknown(callee, true);
            } else if (names.variable(callee.name()) == null && api != null) {
                return api(call, api);
            } else if (names.variable(callee.name()) == null && library != null) {
                return library(call, library);
            }
        }
        Code callee = expressions.value(call.callee());
        if (!(callee.type() instanceof DataType.Pointer pointer
                && pointer.target() instanceof DataType.Function type)) {
            throw new SourceError(call.place(), "Only a function can be called, and this is `" + callee.type() + "`.");
        }
        return new Code.Call(call.place(), type.result(), callee, arguments(call, type, name));
    }

    private Code api(Expression.Call call, ApiFunction function) {
        names.headers.require(function.facts().header(), function.name(), call.place());
        List<ApiFunction.Parameter> parameters = function.parameters();
        List<Code> arguments = new ArrayList<>();
        for (ApiFunction.Parameter parameter : parameters) {
            Expression argument = arguments.size() < call.arguments().size()
                    ? call.arguments().get(arguments.size())
                    : parameter.declarator().initializer();
            if (argument == null || call.arguments().size() > parameters.size()) {
                throw new SourceError(
                        call.place(),
                        "This call has " + count(call.arguments().size()) + ". It is `" + function.signature() + "`.");
            }
            if (names.standIns != null && argument instanceof Expression.Name name && !names.isKnown(name.name())) {
                names.standIns.supply(names, name, function, parameter);
            }
            Code value = expressions.value(argument);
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
        return new Code.ApiCall(call.place(), function, arguments, Code.ApiCall.Use.OTHER);
    }

    private Code library(Expression.Call call, CLibrary function) {
        names.headers.require(function.header(), function.cName(), call.place());
        DataType.Function type = names.catalogue.typeOf(function);
        String name = "`" + function.cName() + "`";
        requireCount(call, type, name);
        Expression first = call.arguments().get(0);
        return switch (function) {
            case FAILED, SUCCEEDED ->
                Operations.binary(
                        call.place(),
                        function == CLibrary.FAILED ? "<" : ">=",
                        expressions.value(first),
                        Conversions.LITERAL_ZERO);
            case DOC -> expressions.value(first);
            case VA_START -> startArguments(call, arguments(call, type, name).get(0));
            default -> new Code.LibraryCall(call.place(), type.result(), function, arguments(call, type, name));
        };
    }

    private Code startArguments(Expression.Call call, Code list) {
        if (caller == null
                || !caller.type().variadic()
                || call.arguments().size() != 2
                || !(list instanceof Code.Load place)) {
            throw new SourceError(
                    call.place(),
                    "`va_start` takes a `va_list` and the last named parameter of a function that has `...`.");
        }
        Code store = new Code.Store(
                place.place(), place.type(), place.address(), new Code.FurtherArguments(place.type()), place.what());
        return new Code.Convert(Basic.VOID, store);
    }

    private List<Code> arguments(Expression.Call call, DataType.Function type, String name) {
        requireCount(call, type, name);
        List<Code> arguments = new ArrayList<>();
        for (Expression argument : call.arguments()) {
            Code value = expressions.value(argument);
            Place place = ExpressionChecker.startOf(argument);
            if (arguments.size() < type.parameters().size()) {
                arguments.add(
                        Conversions.implicit(value, type.parameters().get(arguments.size()), place, name + " takes"));
            } else if (value.type().isArithmetic()) {
                arguments.add(Conversions.convert(value, Conversions.common(value.type(), Basic.INT)));
            } else if (value.type().isAddress()) {
                arguments.add(value);
            } else {
                throw new SourceError(place, "`" + value.type() + "` cannot be passed for `...`.");
            }
        }
        return arguments;
    }

    private static void requireCount(Expression.Call call, DataType.Function type, String name) {
        int given = call.arguments().size();
        int wanted = type.parameters().size();
        if (given < wanted || (given > wanted && !type.variadic())) {
            throw new SourceError(
                    call.place(),
                    name + " takes " + (type.variadic() ? "at least " : "") + count(wanted) + ", not " + given + ".");
        }
    }

    private static String count(int arguments) {
        return arguments + (arguments == 1 ? " argument" : " arguments");
    }
}
