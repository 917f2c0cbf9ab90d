package nuthatch.debugger.lab.interpreter;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.CppArithmetic;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.debugger.lab.memory.StructValue;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.TypedExpression;
import nuthatch.vm.api.ObjectHandle;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Finds the values of expressions. Arguments are evaluated from left to right. */
final class CppEvaluator {
    /** What a {@code va_list} holds. */
    private record ArgumentList(List<Object> values) {}

    /** Copying this many bytes counts as one statement, so that a string cannot grow without end. */
    private static final int BYTES_PER_STATEMENT = 16;

    private final CppInterpreter interpreter;

    // The two values that the formula of an Update reads. A formula calls nothing, so they cannot change while it runs.
    private Object old = 0L;
    private Object operand = 0L;

    CppEvaluator(CppInterpreter interpreter) {
        this.interpreter = interpreter;
    }

    Object evaluate(TypedExpression code) {
        if (code instanceof TypedExpression.Constant constant) {
            return constant.value();
        } else if (code instanceof TypedExpression.Load load) {
            return HostMemory.load(addressAt(load.address(), load.place()), load.type(), load.what());
        } else if (code instanceof TypedExpression.VariableAddress variable) {
            return interpreter.addressOf(variable.variable());
        } else if (code instanceof TypedExpression.Convert conversion) {
            return convert(conversion);
        } else if (code instanceof TypedExpression.Binary binary) {
            Object left = evaluate(binary.left());
            Object right = evaluate(binary.right());
            interpreter.current().place = binary.place();
            return CppArithmetic.apply(binary.operator(), (Basic) binary.left().type(), left, right);
        } else if (code instanceof TypedExpression.Conditional choice) {
            return evaluate(
                    CppArithmetic.isTrue(evaluate(choice.condition())) ? choice.whenTrue() : choice.whenFalse());
        } else if (code instanceof TypedExpression.Store store) {
            Object value = evaluate(store.value());
            HostMemory.store(addressAt(store.address(), store.place()), store.type(), value, store.what());
            return value;
        } else if (code instanceof TypedExpression.Update update) {
            return update(update);
        } else if (code instanceof TypedExpression.Held held) {
            return held.isOld() ? old : operand;
        } else if (code instanceof TypedExpression.ApiCall call) {
            return interpreter.api.call(call, argumentsAt(call.arguments(), call.place()));
        } else if (code instanceof TypedExpression.Call call) {
            return call((Address) evaluate(call.callee()), call);
        } else if (code instanceof TypedExpression.LibraryCall call) {
            return library(call.function(), argumentsAt(call.arguments(), call.place()));
        }
        return evaluateRare(code);
    }

    private Object evaluateRare(TypedExpression code) {
        if (code instanceof TypedExpression.Text text) {
            return interpreter.memory.literal(text.bytes());
        } else if (code instanceof TypedExpression.Handle handle) {
            return interpreter.memory.handle(handle.referent(), handle.name());
        } else if (code instanceof TypedExpression.FieldAddress field) {
            Address struct = addressAt(field.struct(), field.place());
            HostMemory.reach(struct, 0, field.what());
            return struct.plus(field.offset());
        } else if (code instanceof TypedExpression.Offset offset) {
            return ((Address) evaluate(offset.pointer())).plus((Long) evaluate(offset.count()) * offset.scale());
        } else if (code instanceof TypedExpression.Sequence sequence) {
            evaluate(sequence.first());
            return evaluate(sequence.second());
        } else if (code instanceof TypedExpression.Joined joined) {
            return join(joined.parts());
        } else if (code instanceof TypedExpression.Characters characters) {
            return new Address(
                    interpreter.memory.text(
                            "the characters of a `std::string`", (String) evaluate(characters.string())),
                    0);
        } else if (code instanceof TypedExpression.Aggregate aggregate) {
            return new StructValue(aggregate.fields().stream()
                    .<@Nullable Object>map(this::evaluate)
                    .toList());
        }
        return new ArgumentList(interpreter.current().furtherArguments);
    }

    private String join(List<TypedExpression> parts) {
        StringBuilder bytes = new StringBuilder();
        for (TypedExpression part : parts) {
            Object text = evaluate(part);
            bytes.append(text instanceof Address address ? HostMemory.string(address, "std::string") : text);
        }
        interpreter.spend(bytes.length() / BYTES_PER_STATEMENT);
        return bytes.toString();
    }

    /**
     * Evaluates an address, and then makes the given place the current one, so that a wrong access is reported there.
     */
    private Address addressAt(TypedExpression address, HostPosition place) {
        Address value = (Address) evaluate(address);
        interpreter.current().place = place;
        return value;
    }

    private List<Object> argumentsAt(List<TypedExpression> arguments, HostPosition place) {
        List<Object> values = new ArrayList<>(arguments.size());
        for (TypedExpression argument : arguments) {
            values.add(evaluate(argument));
        }
        interpreter.current().place = place;
        return values;
    }

    private Object convert(TypedExpression.Convert conversion) {
        Object value = evaluate(conversion.operand());
        DataType from = conversion.operand().type();
        DataType to = conversion.type();
        if (value instanceof Address address && to instanceof DataType.Pointer pointer) {
            MemoryBlock block = address.block();
            if (block != null && address.offset() == 0) {
                block.suggestLayout(pointer.target());
            }
        }
        return to == Basic.VOID ? (Object) 0L : from.equals(to) ? value : CppArithmetic.convert(value, from, to);
    }

    private Object update(TypedExpression.Update update) {
        TypedExpression.Load target = update.target();
        Object right = evaluate(update.operand());
        Address address = addressAt(target.address(), target.place());
        Object before = HostMemory.load(address, target.type(), target.what());
        old = before;
        operand = right;
        Object after = evaluate(update.formula());
        HostMemory.store(address, target.type(), after, target.what());
        return update.givesOld() ? before : after;
    }

    private Object call(Address function, TypedExpression.Call call) {
        List<Object> arguments = argumentsAt(call.arguments(), call.place());
        DataType.Function type =
                (DataType.Function) ((DataType.Pointer) call.callee().type()).target();
        return function.referent() instanceof Routine routine && routine.type().equals(type)
                ? interpreter.call(routine, arguments, null)
                : interpreter.marshaller.callJava(function, type, arguments);
    }

    private Object library(CLibrary function, List<Object> arguments) {
        return switch (function) {
            case PRINTF -> print(OutputChannel.OUTPUT, arguments.get(0), arguments.subList(1, arguments.size()));
            case FPRINTF -> print(channel(arguments.get(0)), arguments.get(1), arguments.subList(2, arguments.size()));
            case VPRINTF -> print(OutputChannel.OUTPUT, arguments.get(0), listed(arguments.get(1)));
            case VFPRINTF -> print(channel(arguments.get(0)), arguments.get(1), listed(arguments.get(2)));
            case PUTS -> print(OutputChannel.OUTPUT, interpreter.memory.literal("%s\n"), arguments);
            case STRLEN ->
                (long) HostMemory.string((Address) arguments.get(0), "strlen").length();
            case STRCMP ->
                (long) Integer.signum(HostMemory.string((Address) arguments.get(0), "strcmp")
                        .compareTo(HostMemory.string((Address) arguments.get(1), "strcmp")));
            case VA_END -> 0L;
            case ASSERT -> {
                if (!CppArithmetic.isTrue(arguments.get(0))) {
                    throw new HostFault(HostFault.Kind.UNDEFINED, "This assertion does not hold.");
                }
                yield 0L;
            }
            case TYPE -> Constants.of(typeIn(arguments.get(0))).value();
            case IS_NUMERIC -> Set.of(Type.INTEGER, Type.FLOAT).contains(typeIn(arguments.get(0))) ? 1L : 0L;
            case VA_START, FAILED, SUCCEEDED, DOC -> throw new AssertionError("the checker expands " + function);
            default -> function.testsFor(typeIn(arguments.get(0))) ? 1L : 0L;
        };
    }

    private static Type typeIn(Object handle) {
        return ((ObjectHandle) handle).type();
    }

    private long print(OutputChannel channel, Object format, List<Object> arguments) {
        String bytes = Printf.format((Address) format, arguments);
        interpreter.print(channel, bytes);
        return bytes.length();
    }

    private static OutputChannel channel(Object stream) {
        if (((Address) stream).referent() instanceof OutputChannel channel) {
            return channel;
        }
        throw new HostFault(HostFault.Kind.BAD_ACCESS, "This stream is neither `stdout` nor `stderr`.");
    }

    private static List<Object> listed(Object list) {
        if (list instanceof ArgumentList arguments) {
            return arguments.values();
        }
        throw new HostFault(HostFault.Kind.UNINITIALISED, "This `va_list` has not been through `va_start`.");
    }
}
