package nuthatch.debugger.lab.tracking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.ValueSnapshot;
import org.jspecify.annotations.Nullable;

/** A call of the API, with each item of its declared stack effect matched to the actual slots. */
public final class TrackedCall {
    private final ApiCall call;
    private final ApiFunction function;

    /** The slots that it only reads, and then those that it takes from the top. */
    final List<StackOperand> operands = new ArrayList<>();

    /** How many of the operands it only reads. */
    int readCount;

    final List<StackOperand> popped = new ArrayList<>();
    final List<StackOperand> pushed = new ArrayList<>();

    /** Null until the call has returned. */
    @Nullable
    CallReturned returned;

    /** The slots before the call, from the lowest that it may pop up to the top. */
    final List<TrackedSlot> topSlots = new ArrayList<>();

    boolean asDeclared = true;
    boolean isMadeToFail;

    TrackedCall(ApiCall call) {
        this.call = call;
        function = Objects.requireNonNull(Catalogue.standard().function(call.function()), call.function());
    }

    /** A copy of a call that is in progress, on the copies of its slots. */
    TrackedCall copy(UnaryOperator<TrackedSlot> copyOf) {
        TrackedCall copy = new TrackedCall(call);
        for (StackOperand operand : operands) {
            copy.operands.add(new StackOperand(
                    operand.item(), operand.name(), operand.index(), copyOf.apply(operand.slot()), operand.value()));
        }
        copy.readCount = readCount;
        topSlots.stream().map(copyOf).forEach(copy.topSlots::add);
        return copy;
    }

    public ApiFunction function() {
        return function;
    }

    public ApiCall call() {
        return call;
    }

    /** How many values the frame held before. */
    public int topBefore() {
        FrameSnapshot frame = call.frame();
        return frame == null ? 0 : frame.top();
    }

    ValueSnapshot errorBefore() {
        FrameSnapshot frame = call.frame();
        return frame == null ? new ValueSnapshot.Null() : frame.lastError();
    }

    ValueSnapshot errorAfter() {
        FrameSnapshot frame = returned == null ? null : returned.frame();
        return frame == null ? errorBefore() : frame.lastError();
    }

    /** An argument or, after the call, a result, by its name. */
    @Nullable
    ValueSnapshot value(String name) {
        ValueSnapshot argument = call.arguments().get(name);
        return argument != null || returned == null
                ? argument
                : returned.results().get(name);
    }

    /** The slots that it reads or takes, without those whose index is out of range. */
    public List<StackOperand> operands() {
        return Collections.unmodifiableList(operands);
    }

    /** The operands that it takes from the top, whether it pops them or leaves them there. */
    List<StackOperand> taken() {
        return operands.subList(readCount, operands.size());
    }

    /** Whether the call pops this operand if it succeeds. */
    public boolean wouldPop(StackOperand operand) {
        StackEffect effect = function.effect();
        return effect.before().contains(operand.item()) && effect.pops(operand.item());
    }

    public List<StackOperand> popped() {
        return Collections.unmodifiableList(popped);
    }

    public List<StackOperand> pushed() {
        return Collections.unmodifiableList(pushed);
    }

    public Optional<StackOperand> wrongType() {
        for (StackOperand operand : operands) {
            if (operand.hasWrongType()) {
                return Optional.of(operand);
            }
        }
        return Optional.empty();
    }

    /** A function that returns no status counts as failed when an operand has the wrong type. */
    public boolean failed() {
        return (returned != null && returned.failed())
                || (!function.returnsStatus() && wrongType().isPresent());
    }

    /** Whether the size of the frame has changed as the function's stack effect says. */
    public boolean wentAsDeclared() {
        return asDeclared;
    }

    /** How many slots an item stands for in this call. */
    public long sizeOf(StackEffect.Item item) {
        return item.size(name -> name.equals("top") ? topBefore() : call.number(name));
    }
}
