package nuthatch.debugger.lab.ledger;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.vm.runtime.Nil;

/** A call of the API as the stack sees it: its declared effect, laid over the slots that are really there. */
public final class Move {
    private final ApiCall call;

    /** The slots that it only reads, and then those that it takes from the top. */
    final List<Touch> touched = new ArrayList<>();

    final List<Touch> popped = new ArrayList<>();
    final List<Touch> pushed = new ArrayList<>();

    /** The frame before the call: which it was, and how many values it held. */
    int frame;

    int top;

    /** The slots from the lowest that it may pop, as they were. */
    List<Slot> upper = List.of();

    Object errorBefore = Nil.NULL;

    boolean asDeclared = true;

    Move(ApiCall call) {
        this.call = call;
    }

    public ApiCall call() {
        return call;
    }

    /** How many values the frame held before. */
    public int topBefore() {
        return top;
    }

    /** Those that are out of range are missing. */
    public List<Touch> touched() {
        return Collections.unmodifiableList(touched);
    }

    /** Whether success pops a slot. */
    public boolean wouldPop(Touch touch) {
        StackEffect effect = call.function().effect();
        return effect.before().contains(touch.item()) && effect.pops(touch.item());
    }

    public List<Touch> popped() {
        return Collections.unmodifiableList(popped);
    }

    public List<Touch> pushed() {
        return Collections.unmodifiableList(pushed);
    }

    public Optional<Touch> wrongType() {
        return touched.stream().filter(Touch::hasWrongType).findFirst();
    }

    /** A function that has no way to say that it failed does so when it meets a wrong type. */
    public boolean failed() {
        return call.failed() || (!call.function().returnsStatus() && wrongType().isPresent());
    }

    /** Whether the size of the frame has changed as the function's stack effect says. */
    public boolean wentAsDeclared() {
        return asDeclared;
    }

    /** How many slots an item stands for in this call. */
    public long sizeOf(StackEffect.Item item) {
        return item.size(name -> name.equals("top") ? top : call.number(name));
    }
}
