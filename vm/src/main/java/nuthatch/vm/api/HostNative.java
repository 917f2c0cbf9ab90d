package nuthatch.vm.api;

import java.util.List;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import org.jspecify.annotations.Nullable;

/** A {@link HostFunction} as the body of a native closure. */
public final class HostNative implements NativeFunction {
    // The C library's values, which a native sees and passes on.
    public static final int SUSPENDS = -666;
    public static final int TAIL_CALLS = -777;

    private final Embedding embedding;
    private final HostFunction function;

    HostNative(Embedding embedding, HostFunction function) {
        this.embedding = embedding;
        this.function = function;
    }

    public HostFunction function() {
        return function;
    }

    @Override
    public int call(NativeCall call) {
        embedding.vm.debugging().hostCalled();
        Slots slots = embedding.slotsOf(call.fiber());
        slots.reserveForCall();
        // What the script has dropped since the host last ran is dead by now.
        embedding.settle();
        List<Object> outer = slots.tailCall;
        slots.tailCall = null;
        try {
            return finish(call, function.call(slots.face()), slots.tailCall);
        } finally {
            slots.tailCall = outer;
        }
    }

    private static int finish(NativeCall call, int outcome, @Nullable List<Object> tailCall) {
        if ((outcome == TAIL_CALLS) != (tailCall != null)) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.NOT_ALLOWED,
                    "A native that makes a tail call must return what sq_tailcall returns.");
        } else if (tailCall != null) {
            call.setTop(0);
            tailCall.forEach(call::push);
            return call.tailCall(tailCall.size() - 1);
        }
        return outcome == SUSPENDS ? call.suspend() : Integer.signum(outcome);
    }
}
