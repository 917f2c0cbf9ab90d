package nuthatch.debugger.lab.interpreter;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.typing.CppVariable;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.SlotTypeInference;
import nuthatch.debugger.lab.typing.TypedExpression;
import nuthatch.debugger.lab.typing.UncalledFunction;
import nuthatch.vm.api.HostFunction;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * Calls functions that were pasted without their caller. In the first call of each, every lookup succeeds. Then it is
 * called once more for each lookup or call whose result it tests, and that one is made to fail. Most leaks are on such
 * early returns.
 */
final class SyntheticCaller implements InterpreterObserver {
    private static final int MOST_FAILURES = 8;
    private static final String SCRIPT = "return 2";
    private static final Set<String> LOOKUPS = Set.of("sq_get", "sq_rawget");

    private record MadeUpSlot(Table table, Object key) {}

    private final CppInterpreter interpreter;
    private final HostVm v;
    private final SampleValues samples;
    private final Set<MadeUpSlot> madeUp = new HashSet<>();

    /** The calls that the function at hand has made and that the Lab could have made fail. */
    private final Set<TypedExpression.ApiCall> failableCalls = new LinkedHashSet<>();

    private TypedExpression.@Nullable ApiCall failing;

    SyntheticCaller(CppInterpreter interpreter, HostVm v, SampleValues samples) {
        this.interpreter = interpreter;
        this.v = v;
        this.samples = samples;
    }

    void run(UncalledFunction target) {
        failableCalls.clear();
        attempt(target, null);
        List<TypedExpression.ApiCall> failures =
                failableCalls.stream().limit(MOST_FAILURES).toList();
        // A reference that the function stores leaks only when a second call overwrites it, so call it twice.
        if (target.routine().inference().calls("sq_addref")
                || target.routine().inference().calls("sq_addref_refcounted")) {
            attempt(target, null);
        }
        failures.forEach(call -> attempt(target, call));
    }

    private void attempt(UncalledFunction target, TypedExpression.@Nullable ApiCall toFail) {
        if (v.isClosed()) {
            return;
        }
        failing = toFail;
        madeUp.forEach(slot -> slot.table().remove(slot.key()));
        madeUp.clear();
        // What earlier calls have leaked stays on the stack to be seen, unless this function uses indices from the
        // bottom.
        if (!target.isNative() && !target.routine().inference().frame().isEmpty()) {
            v.setTop(0);
        }
        SyntheticInvocation synthetic = new SyntheticInvocation(target, toFail, v);
        interpreter.observer.syntheticCallStarted(synthetic);
        if (target.isNative()) {
            callThroughTheVm(target.routine());
            interpreter.observer.syntheticCallReturned(synthetic, interpreter.lastReturn());
        } else {
            callDirectly(synthetic);
        }
    }

    private void callThroughTheVm(Routine routine) {
        int top = v.getTop();
        List<Type> frame = routine.inference().frame();
        v.newClosure(interpreter.marshaller.wrap(routine, HostFunction.class), 0);
        frame.forEach(samples::push);
        if (frame.isEmpty()) {
            v.pushRootTable();
        }
        if (frame.size() < 2) {
            routine.inference().onTop().ifPresent(samples::push);
        }
        v.call(v.getTop() - top - 1, false, false);
        if (!v.isClosed()) {
            v.setTop(top);
        }
    }

    private void callDirectly(SyntheticInvocation synthetic) {
        Routine routine = synthetic.target().routine();
        SlotTypeInference inference = routine.inference();
        int bottom = v.getTop();
        inference.frame().forEach(samples::push);
        List<Object> arguments = routine.body().parameters().stream()
                .map(parameter -> argumentFor(parameter, inference))
                .toList();
        inference.onTop().ifPresent(samples::push);
        int top = v.getTop();
        Object result = interpreter.call(routine, arguments, null);
        DataType type = routine.type().result();
        if (type != DataType.Basic.VOID) {
            // A handle that is returned has not been lost.
            HostMemory.store(new Address(interpreter.allocateOnHeap("the result", type.size()), 0), type, result, "");
        }
        interpreter.observer.syntheticCallReturned(synthetic, interpreter.lastReturn());
        if (!v.isClosed() && v.getTop() == top) {
            v.setTop(bottom);
        }
    }

    private Object argumentFor(CppVariable parameter, SlotTypeInference inference) {
        Optional<Type> indexed = parameter.type().isInteger() ? inference.typeAt(parameter) : Optional.empty();
        if (indexed.isPresent()) {
            samples.push(indexed.get());
            return (long) v.getTop();
        }
        return samples.ofC(parameter.type(), inference.isCompiled(parameter) ? SCRIPT : parameter.name());
    }

    @Override
    public void beforeCall(PendingCall call) {
        if (!v.equals(call.vm())) {
            return;
        }
        boolean fails = failing != null && failing.place().equals(call.place());
        Optional<Type> wanted = interpreter.current().routine().inference().pushedBy(call.place());
        if (LOOKUPS.contains(call.function().name())
                && at(call.number("idx")) instanceof Table table
                && (table.equals(v.fiber().rootTable()) || samples.isMadeUp(table))
                && !Values.isNull(at(-1))) {
            prepareLookup(call, new MadeUpSlot(table, at(-1)), fails, wanted.orElse(Type.CLOSURE));
        } else if (call.function().name().equals("sq_call") && samples.isStub(at(-1 - call.number("params")))) {
            samples.planCall(fails, samples.of(wanted.orElse(Type.INTEGER)));
            noteFailable(call);
        }
    }

    /**
     * Adds or removes the slot that a lookup is about to read, so that it succeeds or fails. A slot that the program
     * itself has stored is left alone.
     */
    private void prepareLookup(PendingCall call, MadeUpSlot slot, boolean fails, Type type) {
        if (slot.table().contains(slot.key()) && !madeUp.contains(slot)) {
            return;
        }
        noteFailable(call);
        if (fails) {
            slot.table().remove(slot.key());
        } else if (!slot.table().contains(slot.key())) {
            slot.table().put(slot.key(), samples.of(type));
            madeUp.add(slot);
        }
    }

    private void noteFailable(PendingCall call) {
        if (call.site().use() == ResultUse.OTHER) {
            failableCalls.add(call.site());
        }
    }

    /** The value at an index. Out of range it is Quirrel's null, and the call itself will refuse the index. */
    private Object at(long index) {
        NativeCall stack = v.fiber().stack();
        return index != 0 && index >= -stack.top() && index <= stack.top() ? stack.plain((int) index) : Nil.NULL;
    }
}
