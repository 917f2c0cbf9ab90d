package nuthatch.debugger.lab.tracking;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.Freed;
import nuthatch.debugger.lab.event.HostEvent.HookEntered;
import nuthatch.debugger.lab.event.HostEvent.HookReturned;
import nuthatch.debugger.lab.event.HostEvent.NativeEntered;
import nuthatch.debugger.lab.event.HostEvent.NativeReturned;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.vm.api.CFunction;

/** Says what happens, with the actual values. A sentence is made only if someone asks for it. */
public final class Narrator implements HostListener {

    /** Between two steps a script can call the host without end; the latest sentences matter. */
    private static final int MOST_SENTENCES = 20;

    private final SlotTracker tracker;

    private final Deque<Supplier<String>> news = new ArrayDeque<>();

    public Narrator(SlotTracker tracker) {
        this.tracker = tracker;
    }

    /** What has happened since {@link #forget}, in order. */
    public List<String> news() {
        return news.stream().map(Supplier::get).toList();
    }

    public void forget() {
        news.clear();
    }

    public void tell(Supplier<String> sentence) {
        if (news.size() == MOST_SENTENCES) {
            news.remove();
        }
        news.add(sentence);
    }

    @Override
    public void callReturned(CallReturned event) {
        TrackedCall tracked = tracker.last();
        tell(() -> sentence(tracked));
    }

    /** What a call that has returned did. */
    public static String sentence(TrackedCall tracked) {
        CFunction facts = tracked.function().facts();
        String name = "`" + tracked.function().name() + "`";
        boolean hasNewError =
                !tracked.errorAfter().key().equals(tracked.errorBefore().key());
        String failure = tracked.isMadeToFail
                ? name + " was made to fail."
                : facts.failed().isEmpty()
                                || (hasNewError && tracked.wrongType().isPresent())
                        ? name + " failed with {error}."
                        : facts.failed();
        String template = tracked.failed() ? failure : facts.done();
        boolean untold = hasNewError && !template.contains("{error}") && !template.contains("last error");
        return new SentenceTemplate(tracked).fill(template + (untold ? " The last error is now {error}." : ""))
                + (tracked.failed() ? effectOfFailure(tracked) : "");
    }

    /** What a failure has done to the stack, where success would have changed it: nothing, or a sentence after a space. */
    public static String effectOfFailure(TrackedCall tracked) {
        List<StackOperand> left = tracked.operands().stream()
                .filter(operand ->
                        tracked.wouldPop(operand) && !tracked.popped().contains(operand))
                .toList();
        boolean wouldPush = tracked.function().effect().pushes().stream().anyMatch(item -> tracked.sizeOf(item) > 0);
        List<String> parts = new ArrayList<>();
        if (!tracked.popped().isEmpty()) {
            parts.add("popped " + listed(tracked.popped()));
        }
        if (!left.isEmpty()) {
            parts.add("left " + listed(left) + " on the stack");
        }
        if (!tracked.pushed().isEmpty() || wouldPush) {
            parts.add("pushed " + (tracked.pushed().isEmpty() ? "nothing" : listed(tracked.pushed())));
        }
        return parts.isEmpty() ? "" : " The call " + String.join(", and ", parts) + ".";
    }

    private static String listed(List<StackOperand> operands) {
        return Wording.ofAll(operands.stream().map(StackOperand::value).toList());
    }

    @Override
    public void hookEntered(HookEntered event) {
        TrackedCall cause = tracker.current();
        String reason = switch (cause == null ? "" : cause.call().function()) {
            case "sq_close" -> "All that is left is being freed";
            case "sq_collectgarbage" -> "Only a cycle has kept an object alive";
            default -> "The last reference has gone";
        };
        tell(() -> event.kind() == HookEntered.Kind.RELEASE
                ? reason + ", so the VM calls the release hook `" + event.name() + "` before it frees the object."
                : "The VM calls `" + event.name() + "`, which it was given as its `" + event.cType() + "`.");
    }

    @Override
    public void hookReturned(HookReturned event) {
        tell(() -> "`" + event.name() + "` returns to the VM.");
    }

    @Override
    public void nativeEntered(NativeEntered event) {
        tell(() -> event.isErrorHandler()
                ? "The VM calls the error handler `" + event.name() + "` with the thrown value, "
                        + Wording.of(event.frame().lastError())
                        + ". Nothing has unwound yet, so the frames below are still alive."
                : "The VM calls the native `" + event.name() + "` in a new frame" + contents(event.frame()) + ".");
    }

    private String contents(FrameSnapshot frame) {
        Map<String, List<ValueSnapshot>> byName = new LinkedHashMap<>();
        for (int index = 1; index <= frame.top(); index++) {
            byName.computeIfAbsent(tracker.inFrame(frame, index).name(), name -> new ArrayList<>())
                    .add(frame.get(index));
        }
        StringJoiner parts = new StringJoiner("; ", ": ", "").setEmptyValue("");
        byName.forEach((name, values) -> parts.add((name.equals(TrackedSlot.THIS) ? "`this`" : "the " + name)
                + (values.size() == 1 ? " is " : "s are ")
                + Wording.ofAll(values)));
        return parts.toString();
    }

    @Override
    public void nativeReturned(NativeReturned event) {
        tell(() -> "`" + event.name() + "`" + outcome(event));
    }

    private static String outcome(NativeReturned event) {
        FrameSnapshot frame = event.frame();
        long result = event.result();
        if (result == NativeReturned.TAIL_CALLS) {
            return " returns, and the script function takes over its frame.";
        } else if (result == NativeReturned.SUSPENDS) {
            return " returns, and suspends its thread.";
        } else if (result < 0) {
            return " returns SQ_ERROR, so the VM throws the last error, " + Wording.of(frame.lastError()) + ".";
        } else if (event.isErrorHandler()) {
            return " returns, and the error goes on its way.";
        } else if (result == 0 || frame.top() == 0) {
            return " returns " + result + (result == 0 ? "" : " with an empty frame")
                    + ", so its result is null. The VM drops the whole frame.";
        }
        return " returns " + result + ", so the value on top, " + Wording.of(frame.get(frame.top()))
                + ", is the result. The VM drops the rest of the frame.";
    }

    @Override
    public void freed(Freed event) {
        tell(() -> "The VM has freed " + event.memory() + ".");
    }
}
