package nuthatch.debugger.session;

/** A place to stop at, as the user asks for it. */
public sealed interface Breakpoint {
    Trigger trigger();

    /** Counted from 1. On a line without code it moves to the next line that has some. */
    record Line(int line, Trigger trigger) implements Breakpoint {}

    /** The start of every script function that call stacks show under this name. */
    record Function(String name, Trigger trigger) implements Breakpoint {}

    /** Every write of a variable, whether or not its value changes. */
    record Data(int watchableId, Trigger trigger) implements Breakpoint {}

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

        /** Whether a text will do as a hit count. With one that does not, a breakpoint is never bound. */
        public static boolean isHitCount(String text) {
            return text.isBlank() || Tripwire.HIT_COUNT.matcher(text).matches();
        }
    }
}
