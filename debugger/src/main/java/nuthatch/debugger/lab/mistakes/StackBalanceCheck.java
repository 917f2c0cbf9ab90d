package nuthatch.debugger.lab.mistakes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.SyntheticCallReturned;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.SyntheticCall;
import nuthatch.debugger.lab.tracking.Narrator;
import nuthatch.debugger.lab.tracking.SlotTracker;
import nuthatch.debugger.lab.tracking.TrackedSlot;
import nuthatch.debugger.lab.tracking.Wording;

/**
 * Looks at what a function has left on the stack when the Lab has called it. It may be meant to push something for its
 * caller, so only values that it has used itself count as a leak.
 */
final class StackBalanceCheck implements HostListener {
    private final MistakeFinder mistakes;
    private final SlotTracker tracker;
    private final Narrator narrator;
    private final Set<TrackedSlot> earlier = new HashSet<>();

    StackBalanceCheck(MistakeFinder mistakes, SlotTracker tracker, Narrator narrator) {
        this.mistakes = mistakes;
        this.tracker = tracker;
        this.narrator = narrator;
    }

    @Override
    public void syntheticCallReturned(SyntheticCallReturned event) {
        SyntheticCall call = event.call();
        String name = "`" + call.function() + "`";
        if (call.isNative()) {
            narrator.tell(
                    () -> name
                            + " is a native, so the VM has dropped its frame with all that was in it. No slot can leak from there.");
            return;
        }
        List<TrackedSlot> slots = new ArrayList<>();
        List<String> values = new ArrayList<>();
        FrameSnapshot frame = event.frame();
        for (int index = 1; index <= frame.top(); index++) {
            TrackedSlot slot = tracker.inFrame(frame, index);
            HostPosition pusher = slot.pushedAt();
            if (pusher != null && earlier.add(slot)) {
                slots.add(slot);
                values.add(Wording.of(frame.get(index)) + " from line " + pusher.line());
            }
        }
        String left = Wording.some(values);
        if (slots.isEmpty()) {
            narrator.tell(() -> name + " has returned, and left nothing on the stack.");
        } else if (isLeak(call, slots)) {
            narrator.tell(() -> name + " has returned, and left " + left + " on the stack.");
            mistakes.add(
                    Mistake.Kind.LEFT_BEHIND,
                    event.place(),
                    () -> condition(call) + name + " returns here and leaves " + left + " on the stack. Pop "
                            + slots.size()
                            + " first, or note `sq_gettop` at the start and give it to `sq_settop` on every way out.");
        } else {
            narrator.tell(() -> name + " has returned, and left " + left
                    + ". That is a leak unless its caller is meant to take it.");
        }
    }

    private static boolean isLeak(SyntheticCall call, List<TrackedSlot> left) {
        boolean couldBeResult = call.failure() == null && left.size() == 1;
        return left.stream()
                .anyMatch(slot -> slot.isSpent() || slot.isUsedRoot() || (slot.wasRead() && !couldBeResult));
    }

    private static String condition(SyntheticCall call) {
        SyntheticCall.InjectedFailure failing = call.failure();
        return failing == null
                ? ""
                : "When `" + failing.function() + "` fails at line "
                        + failing.place().line() + ", ";
    }
}
