/**
 * Reverse execution. The VM only runs forward, so going back means restoring an earlier checkpoint and <em>replaying</em>
 * from it. Taking the run to another time in that way is a <em>seek</em>.
 *
 * <ul>
 *   <li>{@code ReverseCommands} turns a request, such as a step back, into a seek, and {@code ReplaySeeker} carries it out.
 *   <li>If the destination is not known, a {@code BackwardSearch} first watches replays to find it: {@code StopSearch}, with
 *       {@code CallerSearch}, for steps and breakpoints, and {@code WriteSearch} for the last write of a variable.
 *       {@code StatementSearch} finds where an edited top level can go on.
 *   <li>{@code ScanCommands} has a {@code Scan} watch a replay of the whole past: {@code WriteScan}, with {@code
 *       WriteSample}, for all the writes of a variable, and {@code LogScan} for a log point that has been set late.
 *   <li>A destination is a {@code RecordedStop}, whose {@code ShownPosition} says on which line its frame is shown.
 *   <li>{@code InputRecorder} logs all that enters a run from outside, so that a replay comes out the same.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.reverse;

import org.jspecify.annotations.NullMarked;
