package nuthatch.debugger.breakpoints;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import nuthatch.debugger.inspect.Snippet;
import nuthatch.debugger.inspect.SnippetEvaluator;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * A breakpoint that has been set in a session. It knows whether it is bound to code, and decides by its condition,
 * hit count and log message what happens when the script gets there.
 */
public final class ActiveBreakpoint {

    private final int id;
    private final BreakpointSpec spec;
    private final BreakpointSpec.Trigger trigger;
    private final boolean valid;
    private final @Nullable LogMessage message;
    private final Map<String, Snippet> parsed = new HashMap<>();

    private BreakpointStatus status;
    private @Nullable BreakpointStatus reported;

    public ActiveBreakpoint(int id, BreakpointSpec spec) {
        this(
                id,
                spec,
                spec.trigger().logMessage().isBlank()
                        ? null
                        : LogMessage.parse(spec.trigger().logMessage()));
    }

    /** The message, which is null unless it is a log point, counts in place of the spec's. */
    public ActiveBreakpoint(int id, BreakpointSpec spec, @Nullable LogMessage message) {
        this.id = id;
        this.spec = spec;
        trigger = spec.trigger();
        valid = BreakpointSpec.Trigger.isHitCount(trigger.hitCount());
        this.message = message;
        status = unbound();
    }

    public int id() {
        return id;
    }

    /** What the user has asked for. */
    public BreakpointSpec spec() {
        return spec;
    }

    private BreakpointStatus unbound() {
        if (!valid) {
            int line = spec instanceof BreakpointSpec.Line asked ? asked.line() : 0;
            String why = "the hit count `" + trigger.hitCount() + "` is none of N, >N, >=N, <N, <=N and %N";
            return new BreakpointStatus(id, spec, State.FAILED, line, why);
        } else if (spec instanceof BreakpointSpec.Line line) {
            return new BreakpointStatus(
                    id, spec, State.PENDING, line.line(), line.column(), "its file has not been loaded");
        }
        return spec instanceof BreakpointSpec.Function
                ? new BreakpointStatus(id, spec, State.PENDING, 0, "no function of this name has been loaded")
                : new BreakpointStatus(id, spec, State.FAILED, 0, "its variable is gone");
    }

    public void bind(int line) {
        bind(line, BreakpointSpec.Line.WHOLE_LINE);
    }

    void bind(int line, int column) {
        status = valid ? new BreakpointStatus(id, spec, State.BOUND, line, column, "") : status;
    }

    public void fail(String why) {
        status = new BreakpointStatus(id, spec, State.FAILED, status.line(), why);
    }

    void reset() {
        status = unbound();
    }

    /** Reports those that are new, or whose statuses have changed. */
    public static List<BreakpointStatus> takeChanges(Stream<ActiveBreakpoint> all) {
        return all.filter(each -> !each.status.equals(each.reported))
                .map(ActiveBreakpoint::report)
                .toList();
    }

    public BreakpointStatus report() {
        reported = status;
        return status;
    }

    /** The names that its expressions use. */
    Set<String> names() {
        Set<String> names = new HashSet<>();
        Stream.concat(Stream.of(trigger.condition()), message == null ? Stream.empty() : message.expressions().stream())
                .forEach(expression -> {
                    try {
                        names.addAll(parse(expression).names());
                    } catch (RequestRefused malformed) {
                        // The user hears of that when the script gets here.
                    }
                });
        return names;
    }

    /**
     * The script has reached this breakpoint. Tests the condition and the hit count, and returns whether to stop. It
     * calls {@code count} only if there is a hit count.
     *
     * @param log is given the message of a log point, and the values of its expressions
     * @throws RequestRefused if that cannot be told
     */
    public boolean shouldStop(
            FrameView frame, LongSupplier count, SnippetEvaluator evaluator, BiConsumer<LogMessage, List<String>> log) {
        if (!valid || !holds(frame, evaluator) || !(trigger.hitCount().isBlank() || isWanted(count.getAsLong()))) {
            return false;
        } else if (message == null) {
            return true;
        }
        log.accept(
                message,
                message.expressions().stream()
                        .map(each -> valueOf(each, frame, evaluator))
                        .toList());
        return false;
    }

    private String valueOf(String expression, FrameView frame, SnippetEvaluator evaluator) {
        try {
            return evaluator.peek(parse(expression), frame, ValueFormatter::inMessage);
        } catch (RequestRefused failure) {
            return "<" + failure.getMessage() + ">";
        }
    }

    /**
     * Whether a search backwards should stop at this hit. Unlike {@link #shouldStop}, it counts no hit and logs
     * nothing.
     */
    public boolean wouldStop(FrameView frame, long hit, SnippetEvaluator evaluator) {
        try {
            return valid
                    && message == null
                    && (trigger.hitCount().isBlank() || isWanted(hit))
                    && holds(frame, evaluator);
        } catch (RequestRefused failure) {
            return true;
        }
    }

    private boolean holds(FrameView frame, SnippetEvaluator evaluator) {
        String condition = trigger.condition();
        try {
            return condition.isBlank() || evaluator.peek(parse(condition), frame, Values::isTrue);
        } catch (RequestRefused failure) {
            throw new RequestRefused("The condition `" + condition + "` has failed: " + failure.getMessage());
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
