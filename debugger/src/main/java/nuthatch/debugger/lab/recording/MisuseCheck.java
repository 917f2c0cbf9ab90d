package nuthatch.debugger.lab.recording;

import java.util.List;
import java.util.Optional;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.vm.api.CFunction;

/**
 * Finds a call that reaches outside its frame, or uses a closed VM. The Lab's own VM refuses such a call, but Quirrel's release
 * build uses whatever is there, and may well go on.
 */
final class MisuseCheck {
    /** A few functions do count the values, and fail with this. */
    private static final String REFUSAL = "not enough params in the stack";

    private MisuseCheck() {}

    static Optional<Mistake> atStart(CallDecoder decoder) {
        ApiCall call = decoder.call();
        return decoder.isAfterClose()
                ? Optional.of(new Mistake(
                        Mistake.Kind.USED_AFTER_RELEASE,
                        call.place(),
                        "`" + call.function() + "` is given a VM that has been closed. Whatever holds a reference, such"
                                + " as a Sqrat object, must go before `sq_close`."))
                : Optional.empty();
    }

    static Optional<Mistake> atReturn(CallReturned returned) {
        return returned.errorText().equals(REFUSAL) ? Optional.empty() : outOfRange(returned.call());
    }

    static Optional<Mistake> outOfRange(ApiCall call) {
        ApiFunction function = Catalogue.standard().function(call.function());
        FrameSnapshot first = call.frame();
        // A call of a function checks its count, and the Lab explains that failure.
        if (function == null || first == null || function.facts().kind() == CFunction.Kind.CALL) {
            return Optional.empty();
        }
        FrameSnapshot frame = first;
        for (ApiFunction.Parameter parameter : function.parameters()) {
            frame = call.otherFrames().getOrDefault(parameter.name(), frame);
            if (isIndex(function.effect(), parameter.name())) {
                long index = call.number(parameter.name());
                if (index == 0 || index > frame.top() || index < -frame.top()) {
                    return mistake(call, "is given the index " + index, frame);
                }
            }
        }
        long taken = 0;
        for (StackEffect.Item item : function.effect().before()) {
            taken += item.index().isEmpty()
                    ? item.size(name -> name.equals("top") ? first.top() : call.number(name))
                    : 0;
        }
        return taken > first.top() ? mistake(call, "takes " + taken + " from the top", first) : Optional.empty();
    }

    private static boolean isIndex(StackEffect effect, String parameter) {
        for (List<StackEffect.Item> items : List.of(effect.reads(), effect.before())) {
            for (StackEffect.Item item : items) {
                if (item.index().equals(parameter)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Optional<Mistake> mistake(ApiCall call, String what, FrameSnapshot frame) {
        return Optional.of(new Mistake(
                Mistake.Kind.OUT_OF_RANGE,
                call.place(),
                "`" + call.function() + "` " + what + ", but the frame holds " + frame.top()
                        + (frame.top() == 1 ? " value" : " values")
                        + ". The library does not check that, and uses whatever lies there."));
    }
}
