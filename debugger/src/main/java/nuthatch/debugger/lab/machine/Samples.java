package nuthatch.debugger.lab.machine;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.Memory;
import nuthatch.debugger.lab.memory.Numbers;
import nuthatch.debugger.lab.memory.StructValue;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.typing.Code;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.ObjectHandle;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Makes up values for code that has come without them. */
final class Samples {
    /** Gives a function that takes anything, and does what the table says. */
    private static final String STAND_IN = """
        return @(plan) function standIn(...) {
          if (plan.fails)
            throw "a failure that the Lab has made up"
          return plan.result
        }""";

    private static final int STACK_SIZE = 1024;
    private static final int USERDATA_SIZE = 256;
    private static final long INTEGER = 2;
    private static final float FLOAT = 1.5f;

    private final Machine machine;
    private final HostVm v;
    private final Table plan;
    private final ObjectHandle standIn;
    private final Set<Object> tables = new HashSet<>();

    Samples(Machine machine, HostVm v) {
        this.machine = machine;
        this.v = v;
        Playground.evaluate(v, "stand-in.nut", STAND_IN);
        v.pushNull();
        v.newTable();
        plan = v.fiber().stack().table(-1);
        planCall(false, Nil.NULL);
        v.call(2, true, false);
        standIn = v.getStackObject(-1);
        v.addReference(standIn);
        v.pop(2);
    }

    /** It runs no script, so a debugger sees nothing of it. */
    void push(Type type) {
        switch (type) {
            case BOOL -> v.pushBool(true);
            case INTEGER -> v.pushInteger(INTEGER);
            case FLOAT -> v.pushFloat(FLOAT);
            case STRING -> v.pushString("text");
            case CLOSURE, NATIVE_CLOSURE -> v.pushObject(standIn);
            case USERDATA -> fill(v.newUserData(USERDATA_SIZE));
            case USERPOINTER -> v.pushUserPointer(struct());
            case THREAD -> v.newThread(STACK_SIZE);
            case CLASS -> v.newClass(false);
            case INSTANCE -> {
                v.newClass(false);
                v.createInstance(-1);
                v.setInstancePointer(-1, struct());
                v.remove(-2);
            }
            case WEAKREF -> {
                v.pushObject(standIn);
                v.weakReference(-1);
                v.remove(-2);
            }
            case ARRAY -> {
                v.newArray(0);
                for (long element = 1; element <= INTEGER; element++) {
                    v.pushInteger(element);
                    v.arrayAppend(-2);
                }
            }
            default -> {
                v.newTable();
                Table table = v.fiber().stack().table(-1);
                table.put("key", INTEGER);
                tables.add(table);
            }
        }
    }

    /** Memory that will do for any struct. */
    private Address struct() {
        Address address = new Address(machine.allocateLasting("the Lab's memory", USERDATA_SIZE), 0);
        fill(address);
        return address;
    }

    private void fill(Object pointer) {
        Address address = Objects.requireNonNull(Allocation.addressOf(pointer));
        Objects.requireNonNull(address.block()).fill(type -> withoutPointers(type, "text"));
    }

    /** A value that nothing keeps alive yet. */
    Object of(Type type) {
        push(type);
        return v.fiber().stack().pop();
    }

    boolean isMadeUp(Table table) {
        return tables.contains(table);
    }

    boolean isStandIn(Object function) {
        return function.equals(standIn.peek());
    }

    /** Says what the next calls of the function that stands in for all others will do. */
    void planCall(boolean fails, Object result) {
        plan.put("fails", fails);
        plan.put("result", result);
    }

    /** An argument for a function of the host. A text is the name of its parameter. */
    Object ofC(DataType type, String name) {
        DataType target = type instanceof DataType.Pointer pointer
                ? pointer.target()
                : type instanceof DataType.Reference reference ? reference.target() : Basic.VOID;
        if (target.size() == 0 || target == Basic.CHAR) {
            return withoutPointers(type, name);
        }
        Address address = new Address(machine.allocateLasting("the Lab's `" + name + "`", target.size()), 0);
        Memory.store(address, target, withoutPointers(target, name), name);
        return address;
    }

    private Object withoutPointers(DataType type, String name) {
        if (type instanceof DataType.Struct struct) {
            return new StructValue(struct.fields().stream()
                    .<@Nullable Object>map(field -> withoutPointers(field.type(), field.name()))
                    .toList());
        } else if (type.equals(machine.api.catalogue.vmType())) {
            return machine.crossing.addressOf(v);
        } else if (type.equals(Catalogue.OBJECT_HANDLE)) {
            // The function may release it.
            v.addReference(standIn);

            return standIn;
        } else if (type.equals(DataType.Opaque.STRING)) {
            return name;
        } else if (type instanceof DataType.Pointer pointer && pointer.target() == Basic.CHAR) {
            return machine.memory.literal(name);
        } else if (type instanceof Basic && type.isArithmetic()) {
            return type.isInteger() ? Numbers.convert(INTEGER, Basic.LONG, type) : (Object) (double) FLOAT;
        }
        return Code.zero(type);
    }
}
