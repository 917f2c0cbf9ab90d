package nuthatch.debugger.session;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place to stop at, as the user asks for it. */
public sealed interface BreakpointSpec {
    Trigger trigger();

    /**
     * On a line without code it moves to the next line that has some.
     *
     * @param line from 1
     * @param column from 0, in bytes. It narrows the breakpoint to the function that is written there or, outside of any,
     *     to the line's own code. Only a target that has {@link ExpressionSteps} takes one
     */
    record Line(int line, int column, Trigger trigger) implements BreakpointSpec {
        /** In place of a column: the line's own code, and every function that is written on it. */
        public static final int WHOLE_LINE = -1;

        public Line(int line, Trigger trigger) {
            this(line, WHOLE_LINE, trigger);
        }

        public boolean hasColumn() {
            return column != WHOLE_LINE;
        }
    }

    /** The start of every script function that call stacks show under this name. */
    record Function(String name, Trigger trigger) implements BreakpointSpec {}

    /** Every write of a variable, whether or not its value changes. */
    record Data(int watchableId, Trigger trigger) implements BreakpointSpec {}

    /**
     * When a breakpoint acts, and how. A part that is blank does not apply. Expressions are evaluated as watches are.
     *
     * @param condition only arrivals at which it is true are hits; if it fails, the script stops
     * @param hitCount which hits act: {@code 3} for the third, or {@code >3}, {@code >=3}, {@code <3}, {@code <=3}, or
     *     {@code %3} for every third
     * @param logMessage is written in place of stopping, with the value of each {@code {expression}}
     */
    record Trigger(String condition, String hitCount, String logMessage) {
        public static final Trigger ALWAYS = new Trigger("", "", "");

        private static final Pattern HIT_COUNT = Pattern.compile("\\s*(==?|[<>]=?|%(?!\\s*0+\\b)|)\\s*(\\d{1,18})\\s*");

        /** Whether a text will do as a hit count. With one that does not, a breakpoint is never bound. */
        public static boolean isHitCount(String text) {
            return text.isBlank() || HIT_COUNT.matcher(text).matches();
        }

        /** Whether the hit count selects the hit of this number, from 1. A blank or malformed one selects none. */
        public boolean selectsHit(long hit) {
            Matcher rule = HIT_COUNT.matcher(hitCount);
            if (!rule.matches()) {
                return false;
            }
            long count = Long.parseLong(rule.group(2));
            return switch (rule.group(1)) {
                case ">" -> hit > count;
                case ">=" -> hit >= count;
                case "<" -> hit < count;
                case "<=" -> hit <= count;
                case "%" -> hit % count == 0;
                default -> hit == count;
            };
        }
    }
}
