package nuthatch.debugger.lab.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.event.Channel;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.Block;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.debugger.lab.memory.Memory;
import nuthatch.debugger.lab.memory.Numbers;
import nuthatch.debugger.lab.memory.StructValue;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.typing.Code;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.vm.api.ObjectHandle;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Finds the values of expressions. Arguments are evaluated from left to right. */
final class Evaluator {
    /** What a {@code va_list} holds. */
    private record ArgumentList(List<Object> values) {}

    /** To copy so many counts as a statement, so that a string cannot grow without end. */
    private static final int BYTES_PER_STATEMENT = 16;

    private final Machine machine;

    // What the formula of an update is about. A formula calls nothing, so these cannot change under it.
    private Object old = 0L;
    private Object operand = 0L;

    Evaluator(Machine machine) {
        this.machine = machine;
    }

    Object evaluate(Code code) {
        if (code instanceof Code.Constant constant) {
            return constant.value();
        } else if (code instanceof Code.Load load) {
            return Memory.load(addressAt(load.address(), load.place()), load.type(), load.what());
        } else if (code instanceof Code.VariableAddress variable) {
            return machine.addressOf(variable.variable());
        } else if (code instanceof Code.Convert conversion) {
            return convert(conversion);
        } else if (code instanceof Code.Binary binary) {
            Object left = evaluate(binary.left());
            Object right = evaluate(binary.right());
            machine.current().place = binary.place();
            return Numbers.apply(binary.operator(), (Basic) binary.left().type(), left, right);
        } else if (code instanceof Code.Conditional choice) {
            return evaluate(Numbers.isTrue(evaluate(choice.condition())) ? choice.whenTrue() : choice.whenFalse());
        } else if (code instanceof Code.Store store) {
            Object value = evaluate(store.value());
            Memory.store(addressAt(store.address(), store.place()), store.type(), value, store.what());
            return value;
        } else if (code instanceof Code.Update update) {
            return update(update);
        } else if (code instanceof Code.Held held) {
            return held.isOld() ? old : operand;
        } else if (code instanceof Code.ApiCall call) {
            return machine.api.call(call, argumentsAt(call.arguments(), call.place()));
        } else if (code instanceof Code.Call call) {
            return call((Address) evaluate(call.callee()), call);
        } else if (code instanceof Code.LibraryCall call) {
            return library(call.function(), argumentsAt(call.arguments(), call.place()));
        }
        return evaluateRare(code);
    }

    private Object evaluateRare(Code code) {
        if (code instanceof Code.Text text) {
            return machine.memory.literal(text.bytes());
        } else if (code instanceof Code.Handle handle) {
            return machine.memory.handle(handle.referent(), handle.name());
        } else if (code instanceof Code.FieldAddress field) {
            Address struct = addressAt(field.struct(), field.place());
            Memory.reach(struct, 0, field.what());
            return struct.plus(field.offset());
        } else if (code instanceof Code.Offset offset) {
            return ((Address) evaluate(offset.pointer())).plus((Long) evaluate(offset.count()) * offset.scale());
        } else if (code instanceof Code.Sequence sequence) {
            evaluate(sequence.first());
            return evaluate(sequence.second());
        } else if (code instanceof Code.Joined joined) {
            return join(joined.parts());
        } else if (code instanceof Code.Characters characters) {
            return new Address(
                    machine.memory.text("the characters of a `std::string`", (String) evaluate(characters.string())),
                    0);
        } else if (code instanceof Code.Aggregate aggregate) {
            return new StructValue(aggregate.fields().stream()
                    .<@Nullable Object>map(this::evaluate)
                    .toList());
        }
        return new ArgumentList(machine.current().furtherArguments);
    }

    private String join(List<Code> parts) {
        StringBuilder bytes = new StringBuilder();
        for (Code part : parts) {
            Object text = evaluate(part);
            bytes.append(text instanceof Address address ? Memory.string(address, "std::string") : text);
        }
        machine.spend(bytes.length() / BYTES_PER_STATEMENT);
        return bytes.toString();
    }

    /** Also moves the run to the place that will use the result. */
    private Address addressAt(Code address, Place place) {
        Address value = (Address) evaluate(address);
        machine.current().place = place;
        return value;
    }

    private List<Object> argumentsAt(List<Code> arguments, Place place) {
        List<Object> values = new ArrayList<>(arguments.size());
        for (Code argument : arguments) {
            values.add(evaluate(argument));
        }
        machine.current().place = place;
        return values;
    }

    private Object convert(Code.Convert conversion) {
        Object value = evaluate(conversion.operand());
        DataType from = conversion.operand().type();
        DataType to = conversion.type();
        if (value instanceof Address address && to instanceof DataType.Pointer pointer) {
            Block block = address.block();
            if (block != null && address.offset() == 0) {
                block.suggestLayout(pointer.target());
            }
        }
        return to == Basic.VOID ? (Object) 0L : from.equals(to) ? value : Numbers.convert(value, from, to);
    }

    private Object update(Code.Update update) {
        Code.Load target = update.target();
        Object right = evaluate(update.operand());
        Address address = addressAt(target.address(), target.place());
        Object before = Memory.load(address, target.type(), target.what());
        old = before;
        operand = right;
        Object after = evaluate(update.formula());
        Memory.store(address, target.type(), after, target.what());
        return update.givesOld() ? before : after;
    }

    private Object call(Address function, Code.Call call) {
        List<Object> arguments = argumentsAt(call.arguments(), call.place());
        DataType.Function type =
                (DataType.Function) ((DataType.Pointer) call.callee().type()).target();
        return function.referent() instanceof Routine routine && routine.type().equals(type)
                ? machine.call(routine, arguments, null)
                : machine.crossing.callJava(function, type, arguments);
    }

    private Object library(CLibrary function, List<Object> arguments) {
        return switch (function) {
            case PRINTF -> print(Channel.OUTPUT, arguments.get(0), arguments.subList(1, arguments.size()));
            case FPRINTF -> print(channel(arguments.get(0)), arguments.get(1), arguments.subList(2, arguments.size()));
            case VPRINTF -> print(Channel.OUTPUT, arguments.get(0), listed(arguments.get(1)));
            case VFPRINTF -> print(channel(arguments.get(0)), arguments.get(1), listed(arguments.get(2)));
            case PUTS -> print(Channel.OUTPUT, machine.memory.literal("%s\n"), arguments);
            case STRLEN ->
                (long) Memory.string((Address) arguments.get(0), "strlen").length();
            case STRCMP ->
                (long) Integer.signum(Memory.string((Address) arguments.get(0), "strcmp")
                        .compareTo(Memory.string((Address) arguments.get(1), "strcmp")));
            case VA_END -> 0L;
            case ASSERT -> {
                if (!Numbers.isTrue(arguments.get(0))) {
                    throw new Fault(Fault.Kind.UNDEFINED, "This assertion does not hold.");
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

    private long print(Channel channel, Object format, List<Object> arguments) {
        String bytes = Printf.format((Address) format, arguments);
        machine.print(channel, bytes);
        return bytes.length();
    }

    private static Channel channel(Object stream) {
        if (((Address) stream).referent() instanceof Channel channel) {
            return channel;
        }
        throw new Fault(Fault.Kind.BAD_ACCESS, "This stream is neither `stdout` nor `stderr`.");
    }

    private static List<Object> listed(Object list) {
        if (list instanceof ArgumentList arguments) {
            return arguments.values();
        }
        throw new Fault(Fault.Kind.UNINITIALISED, "This `va_list` has not been through `va_start`.");
    }
}
