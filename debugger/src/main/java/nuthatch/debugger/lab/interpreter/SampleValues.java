package nuthatch.debugger.lab.interpreter;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.CppArithmetic;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.memory.StructValue;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.typing.TypedExpression;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.ObjectHandle;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Makes up values for code that has come without them. */
final class SampleValues {
    /** A script that makes a stub: a function that takes anything, and does what a table says. */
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

    private final CppInterpreter interpreter;
    private final HostVm v;
    private final Table plan;
    private final ObjectHandle stub;
    private final Set<Object> tables = new HashSet<>();

    SampleValues(CppInterpreter interpreter, HostVm v) {
        this.interpreter = interpreter;
        this.v = v;
        SnippetRunner.evaluate(v, "stand-in.nut", STAND_IN);
        v.pushNull();
        v.newTable();
        plan = v.fiber().stack().table(-1);
        planCall(false, Nil.NULL);
        v.call(2, true, false);
        stub = v.getStackObject(-1);
        v.addReference(stub);
        v.pop(2);
    }

    /** Pushes a made-up value of a type. This runs no script, so a debugger sees nothing of it. */
    void push(Type type) {
        switch (type) {
            case BOOL -> v.pushBool(true);
            case INTEGER -> v.pushInteger(INTEGER);
            case FLOAT -> v.pushFloat(FLOAT);
            case STRING -> v.pushString("text");
            case CLOSURE, NATIVE_CLOSURE -> v.pushObject(stub);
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
                v.pushObject(stub);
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
        Address address = new Address(interpreter.allocateOnHeap("the Lab's memory", USERDATA_SIZE), 0);
        fill(address);
        return address;
    }

    private void fill(Object pointer) {
        Address address = Objects.requireNonNull(Allocation.addressOf(pointer));
        Objects.requireNonNull(address.block()).fill(type -> withoutPointers(type, "text"));
    }

    /** A made-up value of a type. Nothing refers to it yet, so the caller must store it. */
    Object of(Type type) {
        push(type);
        return v.fiber().stack().pop();
    }

    boolean isMadeUp(Table table) {
        return tables.contains(table);
    }

    boolean isStub(Object function) {
        return function.equals(stub.peek());
    }

    /** Says what the next calls of the stub will do. */
    void planCall(boolean fails, Object result) {
        plan.put("fails", fails);
        plan.put("result", result);
    }

    /** A made-up argument for a function of the host. A string gets the name of its parameter as its text. */
    Object ofC(DataType type, String name) {
        DataType target = type instanceof DataType.Pointer pointer
                ? pointer.target()
                : type instanceof DataType.Reference reference ? reference.target() : Basic.VOID;
        if (target.size() == 0 || target == Basic.CHAR) {
            return withoutPointers(type, name);
        }
        Address address = new Address(interpreter.allocateOnHeap("the Lab's `" + name + "`", target.size()), 0);
        HostMemory.store(address, target, withoutPointers(target, name), name);
        return address;
    }

    private Object withoutPointers(DataType type, String name) {
        if (type instanceof DataType.Struct struct) {
            return new StructValue(struct.fields().stream()
                    .<@Nullable Object>map(field -> withoutPointers(field.type(), field.name()))
                    .toList());
        } else if (type.equals(interpreter.api.catalogue.vmType())) {
            return interpreter.marshaller.addressOf(v);
        } else if (type.equals(Catalogue.OBJECT_HANDLE)) {
            // The function may release it.
            v.addReference(stub);

            return stub;
        } else if (type.equals(DataType.Opaque.STRING)) {
            return name;
        } else if (type instanceof DataType.Pointer pointer && pointer.target() == Basic.CHAR) {
            return interpreter.memory.literal(name);
        } else if (type instanceof Basic && type.isArithmetic()) {
            return type.isInteger() ? CppArithmetic.convert(INTEGER, Basic.LONG, type) : (Object) (double) FLOAT;
        }
        return TypedExpression.zero(type);
    }
}
