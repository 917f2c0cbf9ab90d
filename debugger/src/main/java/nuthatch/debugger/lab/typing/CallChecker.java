package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.List;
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

    private ResultUse use = ResultUse.OTHER;

    CallChecker(CppSymbolTable names, ExpressionChecker expressions) {
        this.names = names;
        this.expressions = expressions;
    }

    TypedExpression check(CppExpression.Call call) {
        String name = "This function";
        if (call.callee() instanceof CppExpression.Name callee) {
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
        } else if (call.callee() instanceof CppExpression.Member method
                && !method.arrow()
                && StdString.hasMethod(method.name())
                && call.arguments().isEmpty()) {
            TypedExpression string = Conversions.implicit(
                    expressions.value(method.object()),
                    DataType.Opaque.STRING,
                    method.place(),
                    "`" + method.name() + "` is a method of");
            return StdString.call(call.place(), string, method.name());
        }
        TypedExpression callee = expressions.value(call.callee());
        if (!(callee.type() instanceof DataType.Pointer pointer
                && pointer.target() instanceof DataType.Function type)) {
            throw new SourceError(call.place(), "Only a function can be called, and this is `" + callee.type() + "`.");
        }
        return new TypedExpression.Call(call.place(), type.result(), callee, arguments(call, type, name));
    }

    /**
     * Checks a call that is a statement of its own. In a snippet it may name a function that was not pasted along, such
     * as a log or an assertion.
     */
    TypedExpression checkStatement(CppExpression.Call call) {
        if (names.stubs == null
                || !(call.callee() instanceof CppExpression.Name callee)
                || names.isKnown(callee.name())) {
            return check(call);
        }
        return names.stubs.skip(
                names, callee, call.arguments().stream().map(this::asserted).toList());
    }

    private TypedExpression asserted(CppExpression expression) {
        ResultUse outer = use;
        use = ResultUse.ASSERTED;
        TypedExpression value = expressions.value(expression);
        use = outer;
        return value;
    }

    /** To compare {@code sq_gettype} with a constant shows which type is expected. */
    void noteComparison(TypedExpression left, TypedExpression right) {
        if (caller != null
                && left instanceof TypedExpression.ApiCall call
                && right instanceof TypedExpression.Constant constant) {
            caller.inference().noteTest(call, constant);
        }
    }

    private TypedExpression api(CppExpression.Call call, ApiFunction function) {
        names.headers.require(function.facts().header(), function.name(), call.place());
        List<ApiFunction.Parameter> parameters = function.parameters();
        List<TypedExpression> arguments = new ArrayList<>();
        for (ApiFunction.Parameter parameter : parameters) {
            CppExpression argument = arguments.size() < call.arguments().size()
                    ? call.arguments().get(arguments.size())
                    : parameter.declarator().initializer();
            if (argument == null || call.arguments().size() > parameters.size()) {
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
        var checked = new TypedExpression.ApiCall(call.place(), function, arguments, use);
        if (caller != null) {
            caller.inference().note(checked);
        }
        return checked;
    }

    private TypedExpression library(CppExpression.Call call, CLibrary function) {
        names.headers.require(function.header(), function.cName(), call.place());
        DataType.Function type = names.catalogue.typeOf(function);
        String name = "`" + function.cName() + "`";
        requireCount(call, type, name);
        CppExpression first = call.arguments().get(0);
        return switch (function) {
            case FAILED, SUCCEEDED ->
                OperatorChecker.binary(
                        call.place(),
                        function == CLibrary.FAILED ? "<" : ">=",
                        expressions.value(first),
                        Conversions.LITERAL_ZERO);
            case ASSERT ->
                new TypedExpression.LibraryCall(
                        call.place(),
                        Basic.VOID,
                        function,
                        List.of(Conversions.condition(asserted(first), call.place())));
            case DOC -> expressions.value(first);
            case VA_START -> startArguments(call, arguments(call, type, name).get(0));
            default ->
                new TypedExpression.LibraryCall(call.place(), type.result(), function, arguments(call, type, name));
        };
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

    private List<TypedExpression> arguments(CppExpression.Call call, DataType.Function type, String name) {
        requireCount(call, type, name);
        List<TypedExpression> arguments = new ArrayList<>();
        for (CppExpression argument : call.arguments()) {
            HostPosition place = ExpressionChecker.startOf(argument);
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
            TypedExpression value = expressions.value(argument);
            if (value.type().isArithmetic()) {
                arguments.add(Conversions.convert(value, Conversions.common(value.type(), Basic.INT)));
            } else if (value.type().isAddress()) {
                arguments.add(value);
            } else {
                throw new SourceError(
                        place,
                        "`" + value.type() + "` cannot be passed for `...`."
                                + (StdString.isString(value) ? " Pass its `c_str()`." : ""));
            }
        }
        return arguments;
    }

    private static void requireCount(CppExpression.Call call, DataType.Function type, String name) {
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
