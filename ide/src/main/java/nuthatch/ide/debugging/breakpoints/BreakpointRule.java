package nuthatch.ide.debugging.breakpoints;

import static java.util.Objects.requireNonNullElse;

import java.util.StringJoiner;

/**
 * When a breakpoint acts, and how. A part that is blank does not apply; the session gives the others their meaning. This
 * is also the stored form, in which any text may be absent.
 */
public record BreakpointRule(boolean enabled, String condition, String hitCount, String logMessage) {
    public static final BreakpointRule ALWAYS = new BreakpointRule(true, "", "", "");

    public BreakpointRule {
        condition = requireNonNullElse(condition, "").strip();
        hitCount = requireNonNullElse(hitCount, "").strip();
        logMessage = requireNonNullElse(logMessage, "");
    }

    public BreakpointRule enabled(boolean on) {
        return new BreakpointRule(on, condition, hitCount, logMessage);
    }

    boolean logs() {
        return !logMessage.isBlank();
    }

    boolean isConditional() {
        return !condition.isEmpty() || !hitCount.isEmpty();
    }

    /** Empty for a breakpoint that always stops. */
    String summary() {
        var parts = new StringJoiner(", ");
        if (!condition.isEmpty()) {
            parts.add("if " + condition);
        }
        if (!hitCount.isEmpty()) {
            parts.add("at hit " + hitCount);
        }
        if (logs()) {
            parts.add("log " + logMessage);
        }
        return parts.toString();
    }
}
