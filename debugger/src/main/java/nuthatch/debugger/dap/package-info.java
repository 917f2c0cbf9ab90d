/**
 * The Debug Adapter Protocol, as a thin face on a session.
 *
 * <ul>
 *   <li>{@code DebugAdapter} joins the parts. It is given {@code Targets}, which choose the session; {@code
 *       LocalTargets} launches scripts in this process.
 *   <li>{@code ClientConnection} reads and writes messages, and {@code ClientConventions} converts the client's lines,
 *       columns and paths.
 *   <li>{@code RunRequests}, {@code BreakpointRequests}, {@code FrameRequests}, {@code ExpressionRequests} and
 *       {@code VariableRequests} put the client's requests to the {@code CurrentSession}, and
 *       {@code AdapterCapabilities} says which it can meet.
 *   <li>{@code ScanRequests} lists the writes of a variable, and has a log point that is set late print its past.
 *   <li>{@code EventForwarder} and {@code SeekProgress} pass the session's events on.
 *   <li>{@code VariableReferences}, {@code SourceReferences} and {@code BreakpointIds} hold the numbers by which the
 *       client knows things.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.dap;

import org.jspecify.annotations.NullMarked;
