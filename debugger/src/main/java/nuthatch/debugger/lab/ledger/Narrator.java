package nuthatch.debugger.lab.ledger;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Callback;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.machine.Trial;
import nuthatch.debugger.lab.memory.Block;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.typing.Code;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostNative;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.ReleaseHook;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Values;

/** Says what happens, with the actual values. A sentence is made only if someone asks for it. */
public final class Narrator implements Observer {
    private static final Pattern OPTIONAL = Pattern.compile("\\[([^]]*)]");
    private static final Pattern HOLE = Pattern.compile("\\{(\\w+)}");

    /** Between two steps a script can call the host without end; the latest sentences matter. */
    private static final int MOST_SENTENCES = 20;

    private final Ledger ledger;
    private final Wording wording;
    private final Deque<Supplier<String>> news = new ArrayDeque<>();

    public Narrator(Ledger ledger, Wording wording) {
        this.ledger = ledger;
        this.wording = wording;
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
    public void afterCall(ApiCall call) {
        Move move = ledger.last();
        HostVm v = call.vm();
        Object error = v == null || v.isClosed() ? move.errorBefore : v.fiber().lastError();
        tell(() -> sentence(move, error));
    }

    /** What a call that has returned did. */
    public String sentence(Move move, Object error) {
        CFunction facts = move.call().function().facts();
        String template = !move.failed()
                ? facts.done()
                : facts.failed().isEmpty()
                        ? "`" + move.call().function().name() + "` failed with {error}."
                        : facts.failed();
        boolean untold =
                !error.equals(move.errorBefore) && !template.contains("{error}") && !template.contains("last error");
        return fill(template + (untold ? " The last error is now {error}." : ""), move, error)
                + (move.failed() ? aftermath(move) : "");
    }

    /** What a failure has done to the stack, where success would have changed it. */
    private String aftermath(Move move) {
        List<Touch> left = move.touched().stream()
                .filter(touch -> move.wouldPop(touch) && !move.popped().contains(touch))
                .toList();
        boolean wouldPush = move.call().function().effect().pushes().stream().anyMatch(item -> move.sizeOf(item) > 0);
        List<String> parts = new ArrayList<>();
        if (!move.popped().isEmpty()) {
            parts.add("popped " + listed(move.popped()));
        }
        if (!left.isEmpty()) {
            parts.add("left " + listed(left) + " on the stack");
        }
        if (!move.pushed().isEmpty() || wouldPush) {
            parts.add("pushed " + (move.pushed().isEmpty() ? "nothing" : listed(move.pushed())));
        }
        return parts.isEmpty() ? "" : " The call " + String.join(", and ", parts) + ".";
    }

    private String listed(List<Touch> touches) {
        return wording.ofAll(touches.stream().map(Touch::value).toList());
    }

    private String fill(String template, Move move, Object error) {
        String kept = OPTIONAL.matcher(template)
                .replaceAll(part -> HOLE.matcher(part.group(1))
                                .results()
                                .anyMatch(
                                        hole -> slotsNamed(hole.group(1), move).isEmpty())
                        ? ""
                        : Matcher.quoteReplacement(part.group(1)));
        return HOLE.matcher(kept).replaceAll(hole -> Matcher.quoteReplacement(valueOf(hole.group(1), move, error)));
    }

    private static List<Touch> slotsNamed(String name, Move move) {
        return Stream.concat(move.touched().stream(), move.pushed().stream())
                .filter(touch -> touch.name().equals(name))
                .toList();
    }

    private String valueOf(String name, Move move, Object error) {
        List<Touch> slots = slotsNamed(name, move);
        if (!slots.isEmpty()) {
            return listed(slots);
        } else if (name.equals("error")) {
            return wording.of(error);
        }
        return move.call().hasValue(name) ? wording.ofArgument(move.call().value(name)) : "nothing";
    }

    @Override
    public void entered(Callback callback) {
        String name = "`" + callback.routine().name() + "`";
        Fiber fiber = callback.vm().fiber();
        if (callback.kind() == ReleaseHook.class) {
            tell(() -> "The last reference has gone, so the VM calls the release hook " + name
                    + " before it frees anything.");
        } else if (!callback.isNative()) {
            tell(() -> "The VM calls " + name + ", which it was given as its `"
                    + Catalogue.standard().nameOf(callback.kind()) + "`.");
        } else if (isErrorHandler(fiber.frame(0))) {
            tell(() -> "The VM calls the error handler " + name + " with the thrown value, "
                    + wording.of(fiber.lastError())
                    + ". Nothing has unwound yet, so the frames below are still alive.");
        } else {
            tell(() -> "The VM calls the native " + name + " in a new frame" + contents(fiber) + ".");
        }
    }

    /** Whether a frame is that of its thread's error handler, called as such. */
    public static boolean isErrorHandler(FrameView.Active frame) {
        return frame.index() > 0
                && frame.isEntry()
                && frame.function().equals(Values.plain(frame.fiber().errorHandler()));
    }

    private String contents(Fiber fiber) {
        Map<String, List<Object>> byName = new LinkedHashMap<>();
        for (int index = 1; index <= fiber.stack().top(); index++) {
            byName.computeIfAbsent(ledger.inFrame(fiber, index).name(), name -> new ArrayList<>())
                    .add(fiber.stack().get(index));
        }
        StringJoiner parts = new StringJoiner("; ", ": ", "").setEmptyValue("");
        byName.forEach((name, values) -> parts.add((name.equals(Slot.THIS) ? "`this`" : "the " + name)
                + (values.size() == 1 ? " is " : "s are ")
                + wording.ofAll(values)));
        return parts.toString();
    }

    @Override
    public void returning(Callback callback, Place place, long result) {
        String name = "`" + callback.routine().name() + "`";
        Fiber fiber = callback.vm().fiber();
        tell(() -> name + (callback.isNative() ? outcome(fiber, result) : " returns to the VM."));
    }

    private String outcome(Fiber fiber, long result) {
        if (result == HostNative.TAIL_CALLS) {
            return " returns, and the script function takes over its frame.";
        } else if (result == HostNative.SUSPENDS) {
            return " returns, and suspends its thread.";
        } else if (result < 0) {
            return " returns SQ_ERROR, so the VM throws the last error, " + wording.of(fiber.lastError()) + ".";
        } else if (isErrorHandler(fiber.frame(0))) {
            return " returns, and the error goes on its way.";
        } else if (result == 0 || fiber.stack().top() == 0) {
            return " returns " + result + ", so the call evaluates to null. The VM drops the whole frame.";
        }
        return " returns " + result + ", so the value on top, "
                + wording.of(fiber.stack().get(-1)) + ", is the result. The VM drops the rest of the frame.";
    }

    @Override
    public void trying(Trial trial) {
        Code.ApiCall failing = trial.failing();
        tell(() -> failing == null
                ? "The Lab calls `" + trial.name() + "`" + (trial.subject().isNative() ? " as a native" : "")
                        + ", with made-up arguments. Whatever it looks up will be there."
                : "The Lab calls `" + trial.name() + "` again. This time `"
                        + failing.function().name() + "` at line "
                        + failing.place().line() + " will fail.");
    }

    @Override
    public void freed(Block block) {
        tell(() -> "The VM has freed " + block.name() + ".");
    }
}
