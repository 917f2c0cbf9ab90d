package nuthatch.debugger.attach;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.inspect.SnippetEvaluator;
import nuthatch.debugger.inspect.Sources;
import nuthatch.vm.Quirrel;
import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.heap.IterationOrder;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Type;

/**
 * The VM in which expressions work on a snapshot's data. It has no modules and cannot reach outside itself. It checks
 * each instruction and each method of a type, and ends an evaluation that would use what is unknown of a {@linkplain
 * SnapshotValues partial object}.
 */
final class SnapshotVm implements DebugListener, SnapshotValues.Natives {
    /** The base functions that do not look inside their arguments. */
    private static final List<String> BASE_FUNCTIONS =
            List.of("array", "assert", "freeze", "getobjflags", "getroottable", "type");

    /** The methods that only compare or store their arguments. */
    private static final Set<String> BY_IDENTITY =
            Set.of("append", "contains", "hasindex", "hasvalue", "indexof", "insert", "rawget", "rawin", "rawset");

    private final Vm vm = Quirrel.open();
    private final SnippetEvaluator evaluator = new SnippetEvaluator(vm, new Sources(Map.of()));
    private final Compiler compiler = Compiler.of(vm);
    private final Table library = new Table(vm.heap());
    private final SnapshotValues values;

    SnapshotVm(Snapshot snapshot) {
        // A snapshot lists a table's slots in the game's order.
        vm.heap().setIterationOrder(IterationOrder.ofSeed(0));
        values = new SnapshotValues(snapshot, vm.heap(), this);
        Table root = vm.mainFiber().rootTable();
        BASE_FUNCTIONS.forEach(name -> library.put(name, Objects.requireNonNull(root.get(name))));
        NativeClosure type = (NativeClosure) Objects.requireNonNull(root.get("type"));
        library.put("type", replacing(type, call -> call.returns(typeOf(call.get(2)))));
        for (Type each : Type.values()) {
            if (each != Type.USERPOINTER && each != Type.NATIVE_CLOSURE) {
                guardMethods(vm.typeClass(each));
            }
        }
        evaluator.setRetention(SnippetEvaluator.Retention.TRIAL);
        vm.debugging().attach(this);
    }

    SnapshotValues values() {
        return values;
    }

    /**
     * Runs a script that returns a function, and calls that with the arguments, of which the first is {@code this}.
     * Throws a {@link nuthatch.debugger.session.RequestRefused} if it fails, takes too long or changes anything.
     */
    Object run(String script, Table root, Object[] arguments) {
        vm.mainFiber().setRootTable(root);
        return evaluator.execute(fiber -> {
            Object main = compiler.compile(fiber, new Source("(prompt)", script), Bindings.of(library), false);
            Object result = vm.debugging().call(fiber, vm.debugging().call(fiber, main, Nil.NULL), arguments);
            if (vm.heap().hasChanged()) {
                evaluator.abandon("a snapshot cannot be changed; work on a clone");
            }
            return result;
        });
    }

    Table newTable() {
        return new Table(vm.heap());
    }

    // Natives

    @Override
    public Object giving(Supplier<Object> result) {
        return new NativeClosure(
                vm.heap(), call -> call.returns(result.get()), NativeSignature.UNCHECKED, null, List.of());
    }

    @Override
    public Object refusing(String why) {
        return giving(() -> {
            evaluator.abandon(why);
            return Nil.NULL;
        });
    }

    private NativeClosure replacing(NativeClosure original, NativeFunction body) {
        return new NativeClosure(vm.heap(), body, original.signature(), null, List.of());
    }

    private String typeOf(Object value) {
        Value origin = values.originOf(value);
        return origin != null && Values.plain(value) instanceof Table ? origin.type() : Values.typeName(value);
    }

    private void guardMethods(ScriptClass type) {
        for (Object name : type.keysInInsertionOrder().toList()) {
            if (type.getRaw(name) instanceof NativeClosure method) {
                type.define(name, replacing(method, call -> callMethod(name, method, call)), true);
            }
        }
    }

    private int callMethod(Object name, NativeClosure method, NativeCall call) {
        Value origin = values.originOf(call.get(1));
        if (origin != null && isLength(call.get(1), name) && values.whyPartial(call.get(1)) != null) {
            return call.returnsInteger(origin.size());
        }
        for (int index = 1; index <= (BY_IDENTITY.contains(name) ? 1 : call.top()); index++) {
            requireWhole(call.get(index));
        }
        if (name.equals("totable") && call.plain(1) instanceof Array pairs) {
            for (int index = 0; index < pairs.size(); index++) {
                requireWhole(pairs.get(index));
            }
        }
        return method.body().call(call);
    }

    /** The length of a table or an array is known even if its contents are not. */
    private boolean isLength(Object container, Object name) {
        return Values.plain(name).equals("len") && Set.of("table", "array").contains(typeOf(container));
    }

    private void requireWhole(Object value) {
        String why = values.whyPartial(value);
        if (why != null) {
            evaluator.abandon(why);
        }
    }

    // Instructions

    @Override
    public void onInterrupt(Fiber fiber) {
        evaluator.tick();
    }

    @Override
    public void onBusy() {
        evaluator.tick();
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return !lookedInto(function.code().instruction(position)).isEmpty();
    }

    @Override
    public void onProbe(Fiber fiber) {
        FrameView frame = fiber.frame(0);
        Instruction instruction =
                ((Closure) frame.function()).prototype().code().instruction(frame.position());
        for (int register : lookedInto(instruction)) {
            Object value = frame.reportedValue(register);
            if (values.whyPartial(value) != null && !readsWhatIsKnown(instruction, value, frame)) {
                requireWhole(value);
            }
        }
    }

    /** The registers of whose objects it needs more than the identity. Calls and {@code typeof} meet natives that refuse. */
    private static List<Integer> lookedInto(Instruction instruction) {
        if (instruction instanceof SlotAccess) {
            return instruction.reads().subList(0, 1);
        } else if (instruction instanceof Arithmetic.Binary binary && isMembership(binary.operator())) {
            return List.of(binary.right());
        } else if (instruction instanceof Branch.Next next) {
            return List.of(next.container());
        }
        boolean byIdentity = (instruction instanceof Load && !(instruction instanceof Load.CheckType))
                || (instruction instanceof Transfer && !(instruction instanceof Transfer.Resume))
                || instruction instanceof Branch.IfTrue
                || instruction instanceof Branch.IfNull
                || instruction instanceof Branch.IfEqual
                || instruction instanceof Branch.Resumed
                || instruction instanceof Creation.Initialize
                || instruction instanceof Creation.Append
                || instruction instanceof Creation.NewClosure
                || (instruction instanceof Arithmetic.Unary unary
                        && (unary.operator() == UnaryOperator.NOT || unary.operator() == UnaryOperator.TYPEOF));
        return byIdentity ? List.of() : instruction.reads();
    }

    private static boolean isMembership(BinaryOperator operator) {
        return operator == BinaryOperator.IN || operator == BinaryOperator.NOT_IN;
    }

    private boolean readsWhatIsKnown(Instruction instruction, Object container, FrameView frame) {
        if (instruction instanceof SlotAccess.GetField get) {
            return values.isKnown(container, get.name());
        } else if (instruction instanceof SlotAccess.GetMethod get) {
            return values.isKnown(container, get.name()) || isLength(container, get.name());
        } else if (instruction instanceof SlotAccess.GetIndex get) {
            return values.isKnown(container, frame.get(get.key()));
        }
        return instruction instanceof Arithmetic.Binary binary
                && isMembership(binary.operator())
                && values.isKnown(container, frame.get(binary.left()));
    }
}
