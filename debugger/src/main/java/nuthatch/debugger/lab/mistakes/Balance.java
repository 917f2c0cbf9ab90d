package nuthatch.debugger.lab.mistakes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Narrator;
import nuthatch.debugger.lab.ledger.Slot;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.machine.Trial;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.typing.Code;
import nuthatch.vm.runtime.Fiber;

/**
 * Looks at what a function has left on the stack when the Lab has called it. It may be meant to push something for its
 * caller, so only values that it has used itself count as a leak.
 */
final class Balance implements Observer {
    private final Mistakes mistakes;
    private final Ledger ledger;
    private final Wording wording;
    private final Narrator narrator;
    private final Set<Slot> earlier = new HashSet<>();

    Balance(Mistakes mistakes, Ledger ledger, Wording wording, Narrator narrator) {
        this.mistakes = mistakes;
        this.ledger = ledger;
        this.wording = wording;
        this.narrator = narrator;
    }

    @Override
    public void tried(Trial trial, Place place) {
        String name = "`" + trial.name() + "`";
        if (trial.subject().isNative()) {
            narrator.tell(
                    () -> name
                            + " is a native, so the VM has dropped its frame with all that was in it. No slot can leak from there.");
            return;
        }
        List<Slot> slots = new ArrayList<>();
        List<String> values = new ArrayList<>();
        Fiber fiber = trial.vm().fiber();
        for (int index = 1; index <= fiber.stack().top(); index++) {
            Slot slot = ledger.inFrame(fiber, index);
            Place pusher = slot.pushedAt();
            if (pusher != null && earlier.add(slot)) {
                slots.add(slot);
                values.add(wording.of(fiber.stack().get(index)) + " from line " + pusher.line());
            }
        }
        String left = Wording.some(values);
        if (slots.isEmpty()) {
            narrator.tell(() -> name + " has returned, and left nothing on the stack.");
        } else if (isLeak(trial, slots)) {
            narrator.tell(() -> name + " has returned, and left " + left + " on the stack.");
            mistakes.add(
                    Mistake.Kind.LEFT_BEHIND,
                    place,
                    () -> condition(trial) + name + " returns here and leaves " + left + " on the stack. Pop "
                            + slots.size()
                            + " first, or note `sq_gettop` at the start and give it to `sq_settop` on every way out.");
        } else {
            narrator.tell(() -> name + " has returned, and left " + left
                    + ". That is a leak unless its caller is meant to take it.");
        }
    }

    private static boolean isLeak(Trial trial, List<Slot> left) {
        boolean couldBeResult = trial.failing() == null && left.size() == 1;
        return left.stream()
                .anyMatch(slot -> slot.isSpent() || slot.isUsedRoot() || (slot.wasRead() && !couldBeResult));
    }

    private static String condition(Trial trial) {
        Code.ApiCall failing = trial.failing();
        return failing == null
                ? ""
                : "When `" + failing.function().name() + "` fails at line "
                        + failing.place().line() + ", ";
    }
}
