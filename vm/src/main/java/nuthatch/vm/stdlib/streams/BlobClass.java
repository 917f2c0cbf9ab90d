package nuthatch.vm.stdlib.streams;

import java.util.List;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.NativeClass;
import org.jspecify.annotations.Nullable;

/** The class {@code blob}. */
public final class BlobClass {
    private static final List<Builtin> METHODS = List.of(
            new Builtin(
                    "constructor([size: int]): instance",
                    "Makes a blob of that many zero bytes, or an empty one. It grows when written past its end.",
                    BlobClass::construct),
            new Builtin(
                    "instance.resize(size: int)",
                    "Cuts the blob to a length, or fills it up to that with zeros.",
                    BlobClass::resize),
            new Builtin("instance.swap2()", "Exchanges the bytes of each pair.", call -> swap(call, 2)),
            new Builtin("instance.swap4()", "Reverses each group of four bytes.", call -> swap(call, 4)),
            new Builtin(
                    "instance.as_string(): string",
                    "Gives all the blob's bytes as a string.",
                    call -> call.returns(self(call).contents())),
            new Builtin(
                    "instance.tostring(): string",
                    "Describes the blob as it would any instance. For its bytes, use as_string.",
                    call -> call.returns(Operators.toString(call.fiber(), call.get(1)))),
            new Builtin(
                    "instance._set(idx: int, val: int): int",
                    "Makes blob[idx] = val store the low eight bits of the value.",
                    call -> {
                        self(call).set(call.integer(2), call.integer(3));
                        return call.returns(call.get(3));
                    }),
            new Builtin(
                    "instance._get(idx: int): int",
                    "Makes blob[idx] give a byte, from 0 to 255.",
                    call -> call.returnsInteger(self(call).get(call.integer(2)))),
            new Builtin("instance._typeof(): string", "Makes typeof give \"blob\".", call -> call.returns("blob")),
            new Builtin("instance._nexti(prev): int|null", "Makes foreach go through the bytes.", BlobClass::nextIndex),
            new Builtin(
                    "instance._cloned(other: instance)",
                    "Makes clone give a blob with a copy of the bytes, positioned at the beginning.",
                    call -> become(call, new Blob(call.heap(), blob(call, 2).contents()))));

    private static final NativeClass<Blob> BLOB = new NativeClass<>("blob", Blob.class);

    private BlobClass() {}

    static ScriptClass of(Fiber fiber) {
        return BLOB.shared(fiber, StreamClass.of(fiber), METHODS);
    }

    public static Instance newBlob(Fiber fiber, String contents) {
        Instance instance = of(fiber).instantiate(fiber);
        instance.setHostData(new Blob(fiber.vm().heap(), contents));
        return instance;
    }

    /** All the bytes of a blob, wherever its position is; null for any other value. */
    public static @Nullable String contentsOf(Object value) {
        Blob blob = BLOB.payloadOf(value);
        return blob == null ? null : blob.contents();
    }

    private static int construct(NativeCall call) {
        long size = call.top() == 2 ? call.integer(2) : 0;
        if (size < 0) {
            throw new ScriptError("cannot create blob with negative size");
        }
        return become(call, new Blob(call.heap(), size));
    }

    private static int become(NativeCall call, Blob blob) {
        BLOB.instance(call.get(1)).setHostData(blob);
        return 0;
    }

    private static int resize(NativeCall call) {
        Blob blob = self(call);
        long size = call.integer(2);
        if (size < 0) {
            throw new ScriptError("resize failed, cur size=" + blob.length() + ", requested=" + (int) size);
        }
        blob.resize(size);
        return 0;
    }

    private static int swap(NativeCall call, int wordSize) {
        self(call).swapWords(wordSize);
        return 0;
    }

    private static int nextIndex(NativeCall call) {
        Blob blob = self(call);
        Object previous = call.plain(2);
        long index;
        if (Values.isNull(previous)) {
            // Even if the blob is empty, so that foreach over an empty one fails, as it does in Quirrel.
            return call.returnsInteger(0);
        } else if (previous instanceof Number number) {
            index = number.longValue();
        } else if (previous instanceof Boolean truth) {
            index = truth ? 1 : 0;
        } else {
            throw new ScriptError("internal error (_nexti) wrong argument type");
        }
        return index >= -1 && index < blob.length() - 1 ? call.returnsInteger(index + 1) : 0;
    }

    private static Blob self(NativeCall call) {
        return blob(call, 1);
    }

    private static Blob blob(NativeCall call, int index) {
        return BLOB.require(call.get(index), "the blob is invalid");
    }
}
