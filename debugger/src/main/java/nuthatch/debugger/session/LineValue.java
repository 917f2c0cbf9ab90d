package nuthatch.debugger.session;

/**
 * A variable, to be shown beside a line that mentions it.
 *
 * @param line from 1
 */
public record LineValue(int line, DebugVariable variable) {}
