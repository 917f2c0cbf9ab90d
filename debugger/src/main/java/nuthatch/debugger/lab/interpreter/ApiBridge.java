package nuthatch.debugger.lab.interpreter;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.ApiFunction.Parameter;
import nuthatch.debugger.lab.catalogue.ApiFunction.Passing;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.typing.TypedExpression;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostFunction;
import nuthatch.vm.api.HostVm;
import org.jspecify.annotations.Nullable;

/** Calls the Java method of any API function, as its C prototype says. It knows none of them by name. */
final class ApiBridge {
    final Catalogue catalogue = Catalogue.standard();

    private final CppInterpreter interpreter;
    private final BorrowedStrings strings = new BorrowedStrings();

    ApiBridge(CppInterpreter interpreter) {
        this.interpreter = interpreter;
    }

    Object call(TypedExpression.ApiCall site, List<Object> arguments) {
        interpreter.spend(CppInterpreter.WORK_OF_A_CALL);
        PendingCall call = new PendingCall(site);
        List<@Nullable Object> inputs = inputs(call, arguments);
        interpreter.observer.beforeCall(call);
        Object result = call.isMadeToFail() ? fail(call) : finish(call, invoke(call, inputs), arguments);
        strings.note(call);
        interpreter.observer.afterCall(call);
        return result;
    }

    /** The receiver, if the method has one, and then its arguments. */
    private List<@Nullable Object> inputs(PendingCall call, List<Object> arguments) {
        ApiFunction function = call.function();
        List<Parameter> parameters = function.parameters();
        List<@Nullable Object> inputs = new ArrayList<>();
        for (int index = 0; index < parameters.size(); index++) {
            Parameter parameter = parameters.get(index);
            Object argument = arguments.get(index);
            if (parameter.passing() == Passing.OUT && ((Address) argument).isNull()) {
                throw nullPointer(function, parameter);
            } else if (parameter.passing() == Passing.IN
                    && inputs.size() < function.inputs().size()) {
                ApiFunction.Input input = function.inputs().get(inputs.size());
                Object value = input(function, index, arguments, input.type());
                if (value == null && !input.nullable()) {
                    throw nullPointer(function, parameter);
                }
                interpreter.spendOnBytes(value instanceof String bytes ? bytes.length() : 0);
                inputs.add(value);
                call.put(parameter.name(), value);
            }
        }
        return inputs;
    }

    /** A string may have its length after it, or be the format for all the arguments that follow. */
    private @Nullable Object input(ApiFunction function, int index, List<Object> arguments, Class<?> form) {
        List<Parameter> parameters = function.parameters();
        Parameter parameter = parameters.get(index);
        Object argument = arguments.get(index);
        if (index + 1 < parameters.size() && parameters.get(index + 1).passing() == Passing.LENGTH) {
            return sizedString((Address) argument, (Long) arguments.get(index + 1), parameter.name());
        } else if (index + 1 == parameters.size() && function.type().variadic()) {
            return Printf.format((Address) argument, arguments.subList(index + 1, arguments.size()));
        }
        return interpreter.marshaller.toJava(argument, parameter.type(), form, parameter.name());
    }

    private static HostFault nullPointer(ApiFunction function, Parameter parameter) {
        return new HostFault(
                HostFault.Kind.NULL_POINTER,
                "`" + function.name() + "` is given a null pointer for `" + parameter.name() + "`.");
    }

    private static @Nullable String sizedString(Address address, long length, String what) {
        if (address.isNull()) {
            return length == 0 ? "" : null;
        }
        return length < 0 ? HostMemory.string(address, what) : HostMemory.bytes(address, length, what);
    }

    private @Nullable Object invoke(PendingCall call, List<@Nullable Object> inputs) {
        Method method = call.function().method();
        if (!Modifier.isStatic(method.getModifiers())) {
            return Marshaller.invoke(
                    method, inputs.get(0), inputs.subList(1, inputs.size()).toArray());
        }
        // A VM that the program opens must have the Lab's memory and output.
        return method.getReturnType() == HostVm.class
                ? interpreter.vms.open((Integer) Objects.requireNonNull(inputs.get(0)))
                : Marshaller.invoke(method, null, inputs.toArray());
    }

    private static Object fail(PendingCall call) {
        boolean failed = ForcedFailure.apply(call);
        Object result = failed ? failureOf(call.function().type().result()) : 0L;
        call.finish(failed, result);
        return result;
    }

    private static Object failureOf(DataType result) {
        return result.isAddress() ? Address.NULL : (Object) (long) HostFunction.ERROR;
    }

    private Object finish(PendingCall call, @Nullable Object outcome, List<Object> arguments) {
        ApiFunction function = call.function();
        DataType type = function.type().result();
        Class<?> form = function.method().getReturnType();
        Object value = outcome instanceof Optional<?> answer ? answer.orElse(null) : outcome;
        boolean failed = form == Optional.class
                ? value == null
                : function.returnsStatus()
                        && (Objects.equals(value, false) || Objects.equals(value, HostFunction.ERROR));
        if (!failed) {
            writeOutputs(call, value, arguments);
        }
        call.put("return", value);
        Object result;
        if (form == Optional.class && function.outCount() > 0 && !function.returnsStatus()) {
            // Its result says whether it has written its outputs.
            result = failed ? 0L : 1L;
        } else if (failed) {
            result = failureOf(type);
        } else {
            result = function.returnsStatus() && form != int.class
                    ? (Object) 0L
                    : interpreter.marshaller.toC(value, type);
        }
        call.finish(failed && function.facts().kind() != CFunction.Kind.THROW, result);
        return result;
    }

    /** A single out parameter gets the Java result itself. Several get the components of the record that it is. */
    private void writeOutputs(PendingCall call, @Nullable Object value, List<Object> arguments) {
        List<Parameter> parameters = call.function().parameters();
        Iterator<@Nullable Object> parts = (call.function().outCount() > 1
                        ? Marshaller.partsOf(Objects.requireNonNull(value))
                        : Collections.singletonList(value))
                .iterator();
        for (int index = 0; index < parameters.size(); index++) {
            Parameter parameter = parameters.get(index);
            if (parameter.isOut()) {
                Object part = parts.next();
                call.put(parameter.name(), part);
                write(call, parameter, (Address) arguments.get(index), part);
            }
        }
    }

    private void write(PendingCall call, Parameter parameter, Address target, @Nullable Object part) {
        DataType type = ((DataType.Pointer) parameter.type()).target();
        Object value = interpreter.marshaller.toC(part, type);
        if (part instanceof String && value instanceof Address text) {
            strings.lend(Objects.requireNonNull(text.block()), call);
        }
        if (!target.isNull()) {
            HostMemory.store(target, type, value, parameter.name());
        }
    }
}
