/**
 * Decides where a VM of ours stops as it runs forward, for a local session and for the agent alike. {@code StopChecker}
 * joins the step, the breakpoints and the watchpoints, and gives a {@code PendingStop}.
 */
@NullMarked
package nuthatch.debugger.stopping;

import org.jspecify.annotations.NullMarked;
