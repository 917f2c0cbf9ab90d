/**
 * Makes the VM of a Java host attachable. It speaks the protocol of the C++ agent, which {@code docs/agent-protocol.md}
 * describes, and decides where to stop with the same parts as a local session.
 *
 * <ul>
 *   <li>{@code Agent} is the way in.
 *   <li>On threads of their own, {@code AgentServer} lets one debugger in, and its {@code AgentConnection} queues each {@code
 *       AgentRequest} and what is to be sent. They touch nothing of the VM but its ticker.
 *   <li>On the host's thread, an {@code AgentSession} serves that debugger, and hears of the script through
 *       {@code AgentHooks}. It keeps {@code AgentBreakpoints} and a {@code TrailRecorder}, and passes output on as {@code ForwardedOutput}. An {@code
 *       AgentPause} answers what is asked while the script stands still.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.agent;

import org.jspecify.annotations.NullMarked;
