package nuthatch.debugger.lab.ledger;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import nuthatch.debugger.inspect.Display;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.machine.Allocation;
import nuthatch.debugger.lab.machine.Crossing;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.machine.Printf;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.Block;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.vm.api.DebugFunctions;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.ObjectHandle;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** How sentences and cards name values. It runs no script code. */
public final class Wording implements Observer {
    private static final int MOST_LISTED = 6;

    private final List<HostVm> vms = new ArrayList<>();

    /** The number of the last object that the VM had before the program began to use it. */
    private int lastBuiltIn;

    @Override
    public void opened(HostVm v) {
        vms.removeIf(HostVm::isClosed);
        vms.add(v);
        lastBuiltIn = new Table(v.fiber().vm().heap()).hashCode();
    }

    /** A value of the VM. An object has a name or a number, which is the same wherever it shows. */
    public String of(Object value) {
        Object plain = Values.plain(value);
        if (plain instanceof UserPointer pointer) {
            return pointer.target() == null
                    ? "a null userpointer"
                    : "userpointer (" + ofArgument(pointer.target()) + ")";
        } else if (plain instanceof Callable function
                && !function.name().isEmpty()
                && !function.name().startsWith("(")) {
            return kind(plain) + " " + ByteStrings.toText(function.name());
        } else if (plain instanceof HeapObject object) {
            return ofObject(object);
        }
        return Display.of(plain);
    }

    private String ofObject(HeapObject object) {
        for (HostVm v : vms) {
            Vm vm = v.fiber().vm();
            if (object.equals(v.fiber().rootTable())) {
                return "the root table";
            } else if (object.equals(vm.registry())) {
                return "the registry";
            } else if (object.equals(vm.constants())) {
                return "the const table";
            } else if (object.equals(v.fiber())) {
                return "the VM";
            }
        }
        int number = object.hashCode() - lastBuiltIn;
        return number > 0 ? kind(object) + " #" + number : "a built-in " + kind(object);
    }

    /** The name of its type, with the two kinds of function and of host data kept apart. */
    public static String kind(Object value) {
        Type type = Values.typeOf(value);
        return type == Type.NATIVE_CLOSURE ? "native" : type.name().toLowerCase(Locale.ROOT);
    }

    /** Several, joined as in a sentence. */
    String ofAll(List<Object> values) {
        return some(values.stream().map(this::of).toList());
    }

    /** The first few, and how many more there are. */
    public static String some(List<String> all) {
        List<String> words = new ArrayList<>(all.subList(0, Math.min(all.size(), MOST_LISTED)));
        if (all.size() > MOST_LISTED) {
            words.add(all.size() - MOST_LISTED + " more");
        }
        return joined(words);
    }

    private static String joined(List<String> words) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }

    /** An argument or a result of the Java API. */
    public String ofArgument(@Nullable Object value) {
        Address address = Allocation.addressOf(value);
        Routine routine = Crossing.routineOf(value);
        if (address != null) {
            return ofAddress(address);
        } else if (routine != null) {
            return "`" + routine.name() + "`";
        } else if (value instanceof HostVm v) {
            return of(v.fiber());
        } else if (value instanceof ObjectHandle handle) {
            return of(handle.peek());
        } else if (value instanceof UserPointer pointer) {
            return ofArgument(pointer.target());
        } else if (value instanceof Enum<?> meaning) {
            return Constants.of(meaning).name();
        } else if (value instanceof DebugFunctions.StackInfo call) {
            return call.function() + " (" + call.source() + ":" + call.line() + ")";
        } else if (value instanceof DebugFunctions.FunctionInfo function) {
            return function.name() + " (" + function.source() + ":" + function.line() + ")";
        } else if (value instanceof Integer number) {
            return number.toString();
        }
        return value instanceof String || value instanceof Number || value instanceof Boolean
                ? Display.of(value)
                : "the library's own";
    }

    private static String ofAddress(Address address) {
        Block block = address.block();
        if (block == null) {
            return address.isNull() ? "null" : "the address " + address.offset();
        }
        return (address.offset() == 0 ? "the address of " : "an address in ") + block.name();
    }

    /** A value of the host program. */
    public String ofC(Object value, DataType type) {
        if (value instanceof Address address) {
            Object referent = address.referent();
            if (referent instanceof Routine routine) {
                return routine.name();
            }
            return referent instanceof String || referent instanceof HostVm ? ofArgument(referent) : ofAddress(address);
        } else if (value instanceof Double real) {
            return Printf.general(real);
        } else if (!(value instanceof Long number)) {
            return value instanceof ObjectHandle || value instanceof String ? ofArgument(value) : type.toString();
        } else if (type == DataType.Basic.BOOL) {
            return Boolean.toString(number != 0);
        } else {
            return Constants.all().stream()
                    .filter(constant -> type instanceof DataType.Enumeration
                            && constant.type().equals(type)
                            && constant.value() == number)
                    .map(Constants.Constant::name)
                    .findFirst()
                    .orElse(
                            Objects.requireNonNull(type.promoted()).isSigned()
                                    ? number.toString()
                                    : Long.toUnsignedString(number));
        }
    }
}
