package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.Expression;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/** Checks calls: of the API, of C's library, and of the program's own functions. */
final class CallChecker {
    private final Names names;
    private final ExpressionChecker expressions;

    /** The function whose body is being checked. */
    @Nullable
    Routine caller;

    private ResultUse use = ResultUse.OTHER;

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
            Routine called = names.routines.get(callee.name());
            if (called != null && !called.equals(caller)) {
                called.isCalled = true;
            }
        } else if (call.callee() instanceof Expression.Member method
                && !method.arrow()
                && Strings.hasMethod(method.name())
                && call.arguments().isEmpty()) {
            Code string = Conversions.implicit(
                    expressions.value(method.object()),
                    DataType.Opaque.STRING,
                    method.place(),
                    "`" + method.name() + "` is a method of");
            return Strings.call(call.place(), string, method.name());
        }
        Code callee = expressions.value(call.callee());
        if (!(callee.type() instanceof DataType.Pointer pointer
                && pointer.target() instanceof DataType.Function type)) {
            throw new SourceError(call.place(), "Only a function can be called, and this is `" + callee.type() + "`.");
        }
        return new Code.Call(call.place(), type.result(), callee, arguments(call, type, name));
    }

    /** A call that is a statement of its own. A snippet's may be of a function that has been left behind, such as a log or an assertion. */
    Code checkStatement(Expression.Call call) {
        if (names.standIns == null
                || !(call.callee() instanceof Expression.Name callee)
                || names.isKnown(callee.name())) {
            return check(call);
        }
        return names.standIns.skip(
                names, callee, call.arguments().stream().map(this::asserted).toList());
    }

    private Code asserted(Expression expression) {
        ResultUse outer = use;
        use = ResultUse.ASSERTED;
        Code value = expressions.value(expression);
        use = outer;
        return value;
    }

    /** To compare {@code sq_gettype} with a constant shows which type is expected. */
    void noteComparison(Code left, Code right) {
        if (caller != null && left instanceof Code.ApiCall call && right instanceof Code.Constant constant) {
            caller.clues().noteTest(call, constant);
        }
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
        var checked = new Code.ApiCall(call.place(), function, arguments, use);
        if (caller != null) {
            caller.clues().note(checked);
        }
        return checked;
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
            case ASSERT ->
                new Code.LibraryCall(
                        call.place(),
                        Basic.VOID,
                        function,
                        List.of(Conversions.condition(asserted(first), call.place())));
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
            Place place = ExpressionChecker.startOf(argument);
            if (arguments.size() < type.parameters().size()) {
                DataType wanted = type.parameters().get(arguments.size());
                arguments.add(
                        wanted instanceof DataType.Reference reference
                                ? Conversions.implicit(
                                        expressions.address(argument),
                                        new DataType.Pointer(reference.target(), false),
                                        place,
                                        name + " takes a reference, and so")
                                : Conversions.implicit(expressions.value(argument), wanted, place, name + " takes"));
                continue;
            }
            Code value = expressions.value(argument);
            if (value.type().isArithmetic()) {
                arguments.add(Conversions.convert(value, Conversions.common(value.type(), Basic.INT)));
            } else if (value.type().isAddress()) {
                arguments.add(value);
            } else {
                throw new SourceError(
                        place,
                        "`" + value.type() + "` cannot be passed for `...`."
                                + (Strings.isString(value) ? " Pass its `c_str()`." : ""));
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
