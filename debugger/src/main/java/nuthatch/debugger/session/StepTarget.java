package nuthatch.debugger.session;

/**
 * A call that a step can go into.
 *
 * @param id valid until the script goes on
 * @param text as it is written, on one line and perhaps shortened
 */
public record StepTarget(int id, String text, CodeRange range) {}
