package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import java.util.List;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.WeakRef;

/** The methods of functions. Classes share those that call. */
final class FunctionMethods {
    /** The continuation of a native whose result is that of the call it has made. */
    static final NativeFunction RETURN_RESULT = call -> 1;

    private static final String UNREPORTED =
            ", but the error handler does not hear of a failure until it reaches the caller.";

    static final List<Builtin> ALL = List.of(
            call("function"),
            pcall("function"),
            acall("function"),
            pacall("function"),
            CommonMethods.WEAKREF,
            CommonMethods.TOSTRING,
            masked(
                    "function.bindenv(environment: table|class|instance): function",
                    "A copy of this function whose this is always the given object, which it does not keep alive.",
                    FunctionMethods::bind),
            masked(
                    "function.getfuncinfos(): table",
                    "Describes this function: its name, parameters, types, attributes and source.",
                    call -> call.returns(FunctionInfo.infos(call.heap(), (Callable) call.plain(1)))),
            masked(
                    "function.getarity(): table",
                    "The counts num_params and num_required, both without this, and whether it takes varargs.",
                    call -> call.returns(FunctionInfo.arity(call.heap(), (Callable) call.plain(1)))),
            masked(
                    "function.getfreevar(index: int): table",
                    "The name and the value of one of the variables that this function has captured.",
                    FunctionMethods::freeVariable),
            CommonMethods.CLONE);

    private FunctionMethods() {}

    static Builtin call(String type) {
        return masked(
                type + ".call(...): any",
                "Calls this " + type + ". The first argument becomes its this.",
                FunctionMethods::callInPlace);
    }

    static Builtin pcall(String type) {
        return masked(type + ".pcall(...): any", "Like call" + UNREPORTED, call -> forward(call, false));
    }

    static Builtin acall(String type) {
        return masked(
                type + ".acall(arguments: array): any",
                "Calls this " + type + " with the elements of an array. The first becomes its this.",
                call -> spread(call, true));
    }

    static Builtin pacall(String type) {
        return masked(type + ".pacall(arguments: array): any", "Like acall" + UNREPORTED, call -> spread(call, false));
    }

    private static int callInPlace(NativeCall call) {
        return call.plain(1) instanceof Closure closure
                        && !closure.prototype().header().has(FunctionHeader.Trait.GENERATOR)
                ? call.tailCall(call.top() - 1)
                : forward(call, true);
    }

    private static int forward(NativeCall call, boolean reports) {
        return call.callThen(call.top() - 1, reports, RETURN_RESULT, null);
    }

    private static int spread(NativeCall call, boolean reports) {
        Array arguments = call.array(2);
        call.pushCopy(1);
        for (int index = 0; index < arguments.size(); index++) {
            call.pushRawElement(arguments, index);
        }
        return call.callThen(arguments.size(), reports, RETURN_RESULT, null);
    }

    private static int bind(NativeCall call) {
        WeakRef environment = (WeakRef) call.vm().collector().weakReference(call.get(2));
        return call.returns(((Callable) call.plain(1)).boundTo(environment));
    }

    private static int freeVariable(NativeCall call) {
        Callable function = (Callable) call.plain(1);
        if (call.integer(2) < 0 || call.integer(2) >= function.freeVariableCount()) {
            throw new ScriptError("Invalid free variable index");
        }
        int index = (int) call.integer(2);
        Table variable = new Table(call.heap(), 2);
        variable.put("name", function.freeVariableName(index));
        variable.put("value", function.freeVariable(index));
        return call.returns(variable);
    }
}
