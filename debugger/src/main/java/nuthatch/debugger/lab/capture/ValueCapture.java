package nuthatch.debugger.lab.capture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.event.Arity;
import nuthatch.debugger.lab.event.ThreadId;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot.WellKnown;
import nuthatch.debugger.lab.interpreter.Allocation;
import nuthatch.debugger.lab.interpreter.Marshaller;
import nuthatch.debugger.lab.interpreter.Printf;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.vm.api.DebugFunctions;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.ObjectHandle;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** Makes snapshots of the values of the VMs that a program opens, and of the host's own. */
final class ValueCapture {
    private static final ValueSnapshot NULL = new ValueSnapshot.Null();

    private final List<HostVm> vms = new ArrayList<>();
    private final Map<Vm, Integer> vmNumbers = new HashMap<>();
    private int opened;

    /** The serial number of the last object that the VM had before the program began to use it. */
    private int lastBuiltIn;

    void opened(HostVm v) {
        vms.stream()
                .filter(HostVm::isClosed)
                .forEach(closed -> vmNumbers.remove(closed.fiber().vm()));
        vms.removeIf(HostVm::isClosed);
        vms.add(v);
        vmNumbers.put(v.fiber().vm(), opened++);
        lastBuiltIn = new Table(v.fiber().vm().heap()).serialNumber();
    }

    /** The VMs that are open, and those that were closed after the latest was opened. */
    List<HostVm> vms() {
        return Collections.unmodifiableList(vms);
    }

    /** The number of a thread's VM; -1 for one that was closed and has been forgotten. */
    int vmOf(Fiber fiber) {
        return vmNumbers.getOrDefault(fiber.vm(), -1);
    }

    ThreadId idOf(Fiber fiber) {
        int vm = vmOf(fiber);
        return new ThreadId(vm, identityOf(fiber, vm));
    }

    /** Each VM numbers its objects from the start, so an identity needs the number of the VM too. */
    static long identityOf(HeapObject object, int vm) {
        return (long) vm << Integer.SIZE | Integer.toUnsignedLong(object.serialNumber());
    }

    /** A value of the VM with the given number. */
    ValueSnapshot of(Object value, int vm) {
        Object plain = Values.plain(value);
        if (plain instanceof HeapObject object) {
            return new ValueSnapshot.ObjectRef(
                    object.type(),
                    identityOf(object, vm),
                    value instanceof Frozen,
                    roleOf(object),
                    object instanceof Callable function && !function.name().startsWith("(") ? function.name() : "",
                    object.serialNumber() - lastBuiltIn,
                    arityOf(object));
        } else if (plain instanceof UserPointer pointer) {
            Address address = Allocation.addressOf(pointer.target());
            return new ValueSnapshot.Pointer(
                    address == null ? 0 : address.number(), pointer.target() == null ? null : textOf(pointer.target()));
        }
        return Values.isNull(plain) ? NULL : new ValueSnapshot.Scalar(Values.typeOf(plain), plain);
    }

    private WellKnown roleOf(HeapObject object) {
        for (HostVm v : vms) {
            Vm vm = v.fiber().vm();
            if (object.equals(v.fiber().rootTable())) {
                return WellKnown.ROOT_TABLE;
            } else if (object.equals(vm.registry())) {
                return WellKnown.REGISTRY;
            } else if (object.equals(vm.constants())) {
                return WellKnown.CONST_TABLE;
            } else if (object.equals(v.fiber())) {
                return WellKnown.MAIN_THREAD;
            }
        }
        return WellKnown.NONE;
    }

    static Arity arityOf(Object function) {
        if (function instanceof Closure closure) {
            int parameters = closure.prototype().header().parameters().size();
            return new Arity(1 + parameters - closure.defaults().size(), 0, 0);
        } else if (function instanceof NativeClosure closure) {
            return new Arity(
                    Math.abs(closure.signature().count()),
                    closure.signature().types().size(),
                    closure.freeVariableCount());
        }
        Object constructor = function instanceof ScriptClass type ? type.constructor() : null;
        return constructor != null && Values.plain(constructor) instanceof Callable callable
                ? arityOf(callable)
                : Arity.ANY;
    }

    /** An argument or a result of the Java API, in a call on the VM with the given number. */
    ValueSnapshot ofArgument(@Nullable Object value, int vm) {
        if (value instanceof HostVm v) {
            return of(v.fiber(), vmOf(v.fiber()));
        } else if (value instanceof ObjectHandle handle) {
            return of(handle.peek(), vm);
        } else if (value instanceof UserPointer pointer) {
            return ofArgument(pointer.target(), vm);
        } else if (value instanceof Integer number) {
            return of(number.longValue(), vm);
        } else if (value instanceof String || value instanceof Number || value instanceof Boolean) {
            return of(value, vm);
        }
        return new ValueSnapshot.HostValue("", describe(value));
    }

    /** An argument or a result of the Java API, in words. */
    String textOf(@Nullable Object value) {
        return Wording.of(ofArgument(value, 0));
    }

    private static String describe(@Nullable Object value) {
        Address address = Allocation.addressOf(value);
        Routine routine = Marshaller.routineOf(value);
        if (address != null) {
            return ofAddress(address);
        } else if (routine != null) {
            return "`" + routine.name() + "`";
        } else if (value instanceof Enum<?> meaning) {
            return Constants.of(meaning).name();
        } else if (value instanceof DebugFunctions.StackInfo call) {
            return "`" + call.function() + "`, "
                    + (call.line() < 0 ? "a native" : "at " + call.source() + ":" + call.line());
        } else if (value instanceof DebugFunctions.FunctionInfo function) {
            return "`" + function.name() + "`, from " + function.source() + ":" + function.line();
        }
        return "a built-in one";
    }

    private static String ofAddress(Address address) {
        MemoryBlock block = address.block();
        if (block == null) {
            return address.isNull() ? "null" : "the address " + address.offset();
        }
        return (address.offset() == 0 ? "the address of " : "an address in ") + block.name();
    }

    /** A value of the host program, in words. */
    String textOf(Object value, DataType type) {
        if (value instanceof Address address) {
            Object referent = address.referent();
            if (referent instanceof Routine routine) {
                return routine.name();
            }
            return referent instanceof String || referent instanceof HostVm ? textOf(referent) : ofAddress(address);
        } else if (value instanceof Double real) {
            return Printf.general(real);
        } else if (!(value instanceof Long number)) {
            return value instanceof ObjectHandle || value instanceof String ? textOf(value) : type.toString();
        } else if (type == DataType.Basic.BOOL) {
            return Boolean.toString(number != 0);
        } else {
            return Constants.all().stream()
                    .filter(constant -> type instanceof DataType.Enumeration
                            && constant.type().equals(type)
                            && constant.value() == number)
                    .map(Constants.Constant::name)
                    .findFirst()
                    .or(() -> type instanceof DataType.Enumeration own ? own.nameOf(number) : Optional.empty())
                    .orElse(
                            Objects.requireNonNull(type.promoted()).isSigned()
                                    ? number.toString()
                                    : Long.toUnsignedString(number));
        }
    }
}
