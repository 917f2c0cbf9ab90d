/**
 * Debugs a VM in another process, through the <em>agent</em> that its host has linked in. The agent's C++ source is among
 * this package's resources, and {@code docs/agent-protocol.md} says what the two tell each other.
 *
 * <dl>
 *   <dt>Finding a game
 *   <dd>Each agent writes an {@link Announcement}. {@link AgentSources} gives users the agent itself.
 *   <dt>Talking to it
 *   <dd>An {@link AgentLink} carries requests one way and {@link Messages} the other. {@link SocketLink} is the live one.
 *   <dt>The session
 *   <dd>{@link RemoteSession} follows the run, whose events wait in an {@link EventBacklog}.
 *       It leaves breakpoints to {@link RemoteBreakpoints}, and all that a pause
 *       shows to {@link RemoteInspector}, whose values {@link RemoteValueFormatter} puts in words.
 *   <dt>What needs the project
 *   <dd>{@link SourceMapper} matches the game's source names to files, at last through {@link ScriptsByEnding}.
 *       {@link RemoteExpression} prepares what the user
 *       types, since the agent has no parser.
 *   <dt>Snapshots
 *   <dd>{@link SnapshotReader} checks a file and gives a {@link Snapshot}, for which {@link SnapshotLink} plays the agent
 *       and {@link SnapshotSources} finds the scripts. {@link SnapshotEvaluator} runs expressions in a {@link SnapshotVm},
 *       on {@link SnapshotValues}. {@link SnapshotWriter} writes one from our own VM, through {@link ValueDescriber} and
 *       {@link SnapshotLines}.
 *   <dt>What the agent of Java hosts shares
 *   <dd>The {@link Messages}, and {@link ValueDescriber}, which finds each {@link ChildSlot} of a value. Announcements and
 *       snapshots are {@link PrivateFiles}.
 * </dl>
 */
@NullMarked
package nuthatch.debugger.attach;

import org.jspecify.annotations.NullMarked;
