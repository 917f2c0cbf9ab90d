package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import java.util.List;
import nuthatch.vm.runtime.Intrinsic;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.WeakRef;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.VersionDifference;

/** The methods that several types share, and the two types that have little else: weak references and userdata. */
final class CommonMethods {
    static final Builtin WEAKREF = masked(
            "weakref(): any",
            "A reference that does not keep the object alive. A number or bool gives itself.",
            call -> weakReference(call, 1));
    static final Builtin TOSTRING = masked(
            "any.tostring(): string",
            "The value as text, from its _tostring metamethod if it has one.",
            CommonMethods::text);
    static final Builtin PURE_TOSTRING = masked(
            "pure any.tostring(): string",
            "The value as text.",
            new Intrinsic.Known(Intrinsic.Operation.TOSTRING, TOSTRING.body()));
    static final Builtin CLONE = masked(
            "any.clone(): any",
            "A shallow copy that is not frozen, as the clone operator makes.",
            call -> call.returns(Operators.copy(call.fiber(), call.get(1))));
    static final Builtin IS_FROZEN = masked(
            "any.is_frozen(): bool", "Whether this reference forbids changes.", call -> call.returns(call.isFrozen(1)));
    static final Builtin CLEAR =
            masked("any.clear(): table|array", "Removes everything, and gives the container.", CommonMethods::clear);

    static final List<Builtin> WEAK_REFERENCE = List.of(
            masked(
                    "constructor(value): any",
                    "A reference that does not keep the value alive.",
                    call -> weakReference(call, 2)),
            masked(
                    "weakref.ref(): any",
                    "The object referred to, or null once it is gone.",
                    call -> call.returns(((WeakRef) call.plain(1)).get())),
            WEAKREF,
            TOSTRING,
            CLONE);

    static final List<Builtin> USERDATA = List.of(FunctionInfo.ofCallMetamethod("userdata"), CLONE, IS_FROZEN);

    private CommonMethods() {}

    /** The {@code this} of a method that is going to change it. */
    static Object mutableSelf(NativeCall call) {
        if (call.isFrozen(1)) {
            throw new ScriptError("Cannot modify immutable object");
        }
        return call.plain(1);
    }

    static int returnSelf(NativeCall call) {
        call.setTop(1);
        return 1;
    }

    /** The table in which {@code map} or {@code totable} puts up to so many slots. */
    static Table newResultTable(NativeCall call, int slots) {
        boolean spare = slots > 0 && call.vm().version().has(VersionDifference.SPARE_SLOT_IN_RESULTS);
        return new Table(call.heap(), spare ? slots + 1 : slots);
    }

    /** A value as text, for a method that has its own words for a failing {@code _tostring}. */
    static String textOr(NativeCall call, Object value, String complaint) {
        String text = Operators.tryToString(call.fiber(), value);
        if (text == null) {
            throw new ScriptError(complaint);
        }
        return text;
    }

    /** An optional index of a sequence, which counts from the end if it is negative. It may lie outside. */
    static long position(NativeCall call, int argument, int length, int whenAbsent) {
        long index = call.top() < argument ? whenAbsent : call.integer(argument);
        return index < 0 ? index + length : index;
    }

    /** As {@link #position}, but moved to the nearest place from 0 to the length. */
    static int bound(NativeCall call, int argument, int length, int whenAbsent) {
        return (int) Math.max(0, Math.min(length, position(call, argument, length, whenAbsent)));
    }

    /** Returns the place where a search ended, or null for a negative one. */
    static int returnIndex(NativeCall call, int index) {
        return index < 0 ? 0 : call.returnsInteger(index);
    }

    private static int weakReference(NativeCall call, int index) {
        return call.returns(call.vm().collector().weakReference(call.get(index)));
    }

    private static int text(NativeCall call) {
        return call.type(1) == Type.STRING ? 1 : call.returns(Operators.toString(call.fiber(), call.get(1)));
    }

    private static int clear(NativeCall call) {
        Members.clear(mutableSelf(call), true);
        return 1;
    }
}
