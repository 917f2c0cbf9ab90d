package nuthatch.debugger.lab.interpreter;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.AggregateValue;
import nuthatch.debugger.lab.memory.CppArithmetic;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.TypedExpression;
import org.jspecify.annotations.Nullable;

/** Finds the values of expressions. Arguments are evaluated from left to right. */
final class CppEvaluator {

    private final CppInterpreter interpreter;

    // The two values that the formula of an Update reads. A formula calls nothing, so they cannot change while it runs.
    private Object old = 0L;
    private Object operand = 0L;

    /** The objects that are being constructed or destroyed, the innermost first. */
    private final Deque<Address> targets = new ArrayDeque<>();

    CppEvaluator(CppInterpreter interpreter) {
        this.interpreter = interpreter;
    }

    Object evaluate(TypedExpression code) {
        if (code instanceof TypedExpression.Constant constant) {
            return constant.value();
        } else if (code instanceof TypedExpression.Load load) {
            interpreter.spendOnCells(load.type().isAggregate() ? load.type().size() : 0);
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
            return CLibraryCall.call(interpreter, call, argumentsAt(call.arguments(), call.place()));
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
            interpreter.spendOnCells(aggregate.parts().size());
            return new AggregateValue(aggregate.parts().stream()
                    .<@Nullable Object>map(this::evaluate)
                    .toList());
        } else if (code instanceof TypedExpression.Element element) {
            return element(element);
        } else if (code instanceof TypedExpression.Effects effects) {
            effects.parts().forEach(this::evaluate);
            return 0L;
        } else if (code instanceof TypedExpression.FurtherArguments) {
            return new CLibraryCall.ArgumentList(interpreter.current().furtherArguments);
        }
        return evaluateLifetime(code);
    }

    private Object evaluateLifetime(TypedExpression code) {
        if (code instanceof TypedExpression.InPlace objects) {
            Address first = (Address) evaluate(objects.address());
            forEachObject(first, targetOf(objects), objects.count(), objects.lastFirst(), objects.code());
            return first;
        } else if (code instanceof TypedExpression.Temporary) {
            return new Address(
                    interpreter.memory.allocate("a temporary", targetOf(code).size()), 0);
        } else if (code instanceof TypedExpression.New allocation) {
            return allocate(allocation);
        } else if (code instanceof TypedExpression.Delete deletion) {
            delete(deletion);
            return 0L;
        }
        return targets.element();
    }

    private static DataType targetOf(TypedExpression pointer) {
        return ((DataType.Pointer) pointer.type()).target();
    }

    private Address element(TypedExpression.Element element) {
        Address first = (Address) evaluate(element.array());
        long index = (Long) evaluate(element.index());
        DataType.Array array = (DataType.Array) targetOf(element.array());
        interpreter.current().place = element.place();
        if (index < 0 || index >= array.length()) {
            throw new HostFault(
                    HostFault.Kind.BAD_ACCESS,
                    "`" + element.what() + "` has no element " + index + ": its last is " + (array.length() - 1) + ".");
        }
        return first.plus(index * array.element().size());
    }

    private void forEachObject(Address first, DataType type, long count, boolean lastFirst, TypedExpression code) {
        HostMemory.reach(first, count * type.size(), type.toString());
        for (long done = 0; done < count && !TypedExpression.NOTHING.equals(code); done++) {
            interpreter.spendOnCells(1);
            targets.push(first.plus((lastFirst ? count - 1 - done : done) * type.size()));
            evaluate(code);
            targets.pop();
        }
    }

    private Address allocate(TypedExpression.New allocation) {
        TypedExpression length = allocation.count();
        long count = length == null ? 1 : (Long) evaluate(length);
        DataType type = targetOf(allocation);
        interpreter.current().place = allocation.place();
        MemoryBlock block = interpreter.heap.allocate(
                length == null ? HostHeap.Allocator.NEW : HostHeap.Allocator.NEW_ARRAY, count, type.size());
        block.suggestLayout(type);
        Address first = new Address(block, 0);
        if (allocation.construction() instanceof TypedExpression.Store store
                && store.value().equals(TypedExpression.zero(type))) {
            HostMemory.fill(first, block.size(), 0, "new");
        } else {
            forEachObject(first, type, count, false, allocation.construction());
        }
        return first;
    }

    private void delete(TypedExpression.Delete deletion) {
        Address first = addressAt(deletion.pointer(), deletion.place());
        if (first.isNull()) {
            return;
        }
        HostHeap.Allocator allocator = deletion.isArray() ? HostHeap.Allocator.NEW_ARRAY : HostHeap.Allocator.NEW;
        DataType type = targetOf(deletion.pointer());
        MemoryBlock block = interpreter.heap.owned(first, allocator);
        forEachObject(first, type, deletion.isArray() ? block.size() / type.size() : 1, true, deletion.destruction());
        interpreter.current().place = deletion.place();
        interpreter.heap.free(first, allocator);
    }

    private String join(List<TypedExpression> parts) {
        StringBuilder bytes = new StringBuilder();
        for (TypedExpression part : parts) {
            Object text = evaluate(part);
            bytes.append(text instanceof Address address ? HostMemory.string(address, "std::string") : text);
        }
        interpreter.spendOnBytes(bytes.length());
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
}
