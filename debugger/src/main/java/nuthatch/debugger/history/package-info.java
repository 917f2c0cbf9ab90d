/**
 * The record of a run, from which any earlier time can be replayed. Time is counted in <em>ticks</em>: the VM adds
 * one at each call and backward jump.
 *
 * <ul>
 *   <li>{@code RunHistory} is the way in, and owns the rest.
 *   <li>{@code Checkpoints} are saved states of the heap, at which a replay can start. {@code HistoryBudget} thins
 *       them out to save memory.
 *   <li>{@code EffectLog} holds the result of each <em>effect</em>, which is anything that reaches outside the VM,
 *       such as reading a file. A replay takes the results from there.
 *   <li>{@code HitCounter} numbers the hits of a breakpoint, and {@code TimelineMarks} keeps the events that the
 *       timeline shows.
 *   <li>{@code Moments} finds out where the VM is in the run, and {@code RunClock} is the time that the script sees.
 *   <li>{@code RecordedInputs} lets a run of edited code have the same input and clock.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.history;

import org.jspecify.annotations.NullMarked;
