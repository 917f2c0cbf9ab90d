/**
 * The session on a VM in this process: its thread, and one run after another on it.
 *
 * <ul>
 *   <li>{@code LocalSession} is the way in. It runs a {@code Debuggee}, of which {@code Launch} is the usual one.
 *   <li>Requests cross to the session's thread through {@code Mailbox}, and {@code SessionLoop} serves them. Between runs
 *       it evaluates in {@code ReplVm}.
 *   <li>{@code DebuggedRun} joins the parts for one run. The script prints and reads through {@code DebuggeeWorld}, and {@code
 *       MemoryGuard} keeps it from filling the heap.
 *   <li>The VM calls {@code VmHooks}, which passes the script's own events to {@code RunEvents}. That asks the {@code StopChecker}
 *       whether to stop, and if so hands a {@code StopDetails} to {@code PauseLoop}, which serves requests until the script is
 *       to go on. {@code HostControl} lets a host's own code pause in the same way.
 *   <li>{@code EditCommands} applies edited texts to a paused run, and goes back for them where it must.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.local;

import org.jspecify.annotations.NullMarked;
