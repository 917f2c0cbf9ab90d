package nuthatch.debugger.session;

/** A variable that a {@link BreakpointSpec.Data} can refer to. */
public record Watchable(int id, String name) {}
