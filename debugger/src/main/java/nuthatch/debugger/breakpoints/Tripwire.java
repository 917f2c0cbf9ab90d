package nuthatch.debugger.breakpoints;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import nuthatch.debugger.inspect.Display;
import nuthatch.debugger.inspect.Evaluator;
import nuthatch.debugger.inspect.Snippet;
import nuthatch.debugger.session.Breakpoint;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.Refusal;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Values;

/** A breakpoint that has been set: its status, and what it does when the script gets there. */
public final class Tripwire {

    private final int id;
    private final Breakpoint breakpoint;
    private final Breakpoint.Trigger trigger;
    private final boolean valid;
    private final LogMessage message;
    private final Map<String, Snippet> parsed = new HashMap<>();

    private BreakpointStatus status;
    private BreakpointStatus reported;

    public Tripwire(int id, Breakpoint breakpoint) {
        this.id = id;
        this.breakpoint = breakpoint;
        trigger = breakpoint.trigger();
        valid = Breakpoint.Trigger.isHitCount(trigger.hitCount());
        message = LogMessage.parse(trigger.logMessage());
        status = unbound();
        reported = status;
    }

    public int id() {
        return id;
    }

    /** What the user has asked for. */
    public Breakpoint request() {
        return breakpoint;
    }

    private BreakpointStatus unbound() {
        if (!valid) {
            int line = breakpoint instanceof Breakpoint.Line asked ? asked.line() : 0;
            String why = "the hit count `" + trigger.hitCount() + "` is none of N, >N, >=N, <N, <=N and %N";
            return new BreakpointStatus(id, breakpoint, State.FAILED, line, why);
        } else if (breakpoint instanceof Breakpoint.Line line) {
            return new BreakpointStatus(id, breakpoint, State.PENDING, line.line(), "its file has not been loaded");
        }
        return breakpoint instanceof Breakpoint.Function
                ? new BreakpointStatus(id, breakpoint, State.PENDING, 0, "no function of this name has been loaded")
                : new BreakpointStatus(id, breakpoint, State.FAILED, 0, "its variable is gone");
    }

    public void bind(int line) {
        status = valid ? new BreakpointStatus(id, breakpoint, State.BOUND, line, "") : status;
    }

    public void fail(String why) {
        status = new BreakpointStatus(id, breakpoint, State.FAILED, status.line(), why);
    }

    void reset() {
        status = unbound();
    }

    boolean hasNews() {
        return !status.equals(reported);
    }

    public BreakpointStatus report() {
        reported = status;
        return status;
    }

    /** The names that its expressions use. */
    Set<String> names() {
        Set<String> names = new HashSet<>();
        Stream.concat(Stream.of(trigger.condition()), message.expressions().stream())
                .forEach(expression -> {
                    try {
                        names.addAll(parse(expression).names());
                    } catch (Refusal malformed) {
                        // The user hears of that when the script gets here.
                    }
                });
        return names;
    }

    /**
     * Acts on an arrival, and says whether to stop. It has the hit counted if it needs to know its number.
     *
     * @throws Refusal if that cannot be told
     */
    public boolean trip(FrameView frame, LongSupplier count, Evaluator evaluator, Consumer<String> log) {
        if (!valid || !holds(frame, evaluator) || !(trigger.hitCount().isBlank() || isWanted(count.getAsLong()))) {
            return false;
        } else if (trigger.logMessage().isBlank()) {
            return true;
        }
        log.accept(message.format(expression -> {
            try {
                return evaluator.peek(parse(expression), frame, Display::inMessage);
            } catch (Refusal failure) {
                return "<" + failure.getMessage() + ">";
            }
        }));
        return false;
    }

    /** Whether going back stops at an arrival. It counts no hit, and logs nothing. */
    public boolean wouldStop(FrameView frame, long hit, Evaluator evaluator) {
        try {
            return valid
                    && trigger.logMessage().isBlank()
                    && (trigger.hitCount().isBlank() || isWanted(hit))
                    && holds(frame, evaluator);
        } catch (Refusal failure) {
            return true;
        }
    }

    private boolean holds(FrameView frame, Evaluator evaluator) {
        String condition = trigger.condition();
        try {
            return condition.isBlank() || evaluator.peek(parse(condition), frame, Values::isTrue);
        } catch (Refusal failure) {
            throw new Refusal("The condition `" + condition + "` has failed: " + failure.getMessage());
        }
    }

    /** Hit 0 is one that has not been counted. */
    private boolean isWanted(long hit) {
        return hit != 0 && trigger.selectsHit(hit);
    }

    private Snippet parse(String expression) {
        return parsed.computeIfAbsent(expression, Snippet::parse);
    }
}
