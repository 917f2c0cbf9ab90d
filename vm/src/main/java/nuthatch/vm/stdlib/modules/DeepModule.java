package nuthatch.vm.stdlib.modules;

import java.util.List;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@code deep} module, which compares and copies nested values. */
final class DeepModule {
    private static final List<Builtin> FUNCTIONS = List.of(
            new Builtin(
                    "is_relaxed_equal(a, b, [comparers: table|null]): any",
                    "Whether two values have equal contents at every level; an instance decides by its isEqual method."
                            + " A comparer is a function of two values, under a type's name, a class or a test.",
                    new DeepEquality(false)),
            new Builtin(
                    "is_strict_equal(a, b, [comparers: table|null]): any",
                    "As is_relaxed_equal, but 1 differs from 1.0 and 0.0 from -0.0, and a NaN equals itself.",
                    new DeepEquality(true)),
            new Builtin(
                    "copy(value): any",
                    "Copies the tables and arrays in a value, up to 50 levels deep, once for each place that holds"
                            + " them. A class, or a table with a slot named map, is given to that function instead.",
                    call -> DeepCopy.start(call, Nil.NULL)),
            new Builtin(
                    "copy_graph(value): any",
                    "Copies each table and array in a value once, so shared parts and cycles stay so. An instance is"
                            + " copied only if it has a _deepclone method, which gets a function to copy its parts.",
                    call -> DeepCopy.start(call, new Table(call.heap()))));

    private DeepModule() {}

    static Table exports(Vm vm) {
        return Builtin.table(vm.heap(), FUNCTIONS);
    }

    /** Quirrel's {@code in}. */
    static boolean hasSlot(NativeCall call, Object container, String key) {
        return Values.isTrue(Operators.binary(call.fiber(), BinaryOperator.IN, key, container));
    }

    /** Calls a method without telling the error handler of a failure, and continues with the result pushed. */
    static int callMethod(
            NativeCall call,
            Object receiver,
            String name,
            List<Object> arguments,
            NativeFunction then,
            @Nullable ErrorContinuation recovery) {
        Object method = Members.find(call.fiber(), receiver, name, MemberLookup.ANY);
        if (method == null) {
            throw ScriptError.missingIndex(name);
        }
        call.push(method);
        call.push(receiver);
        arguments.forEach(call::push);
        return call.callThen(arguments.size() + 1, false, then, recovery);
    }
}
