/**
 * Looks into a VM that stands still, and gives what it finds as the records of a session. All of it belongs to the
 * VM's thread.
 *
 * <ul>
 *   <li>{@code Inspector} is the way in, and {@code DebuggedVm} keeps it together with its VM. {@code Handles} gives
 *       out the ids of a stop.
 *   <li>Frames: {@code FrameLookup}, {@code Registers}, {@code FaultTraceFrame}, {@code PreviousStack}, {@code
 *       BytecodeListing} and {@code Sources}. {@code HeapScan} finds the threads for {@code PausedThreads},
 *       and a {@code HeldFrame} knows when its call has moved on.
 *   <li>Variables: {@code VariableTrees} hands out a {@code VariableItem} for each {@code ValueNode}, whose text is
 *       from {@code ValueFormatter}. An {@code Lvalue} is a place that can be assigned to.
 *   <li>Evaluation: {@code SnippetEvaluator} runs a {@code Snippet} of the user's code as an {@code Evaluation}, with
 *       names from {@code NameLookup}. {@code OuterVariables} finds an {@code EnclosingVariable} that a closure has not
 *       captured, among the {@code LiveVariables}. {@code VisibleNames} serves completion. A {@code UserChange} is one that a replay must repeat.
 *   <li>Source text: {@code VariableUses} serves hovers and values beside lines, and {@code WatchExpressions} finds
 *       the code that gives a variable.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.inspect;

import org.jspecify.annotations.NullMarked;
