/**
 * Fix and continue: gives the functions of a paused run the code of edited texts. It changes the VM where that stands,
 * or says where the run must first go back to; going there is left to the session.
 *
 * <ul>
 *   <li>{@code CodeEdit} is one attempt, and ends in a {@code Verdict} or with a {@code CannotSwap}.
 *   <li>A {@code Recompilation} compiles one file's new text, and asks {@code SyntaxComparison} what has changed outside
 *       its functions.
 *   <li>{@code FunctionPairs} finds the new form of each old function. An {@code Alignment} says how far the two have the
 *       same instructions, and a {@code FunctionPair} what follows from that.
 *   <li>{@code LiveCode} finds the closures and the calls in progress. {@code FrameMoves} decides which calls go on in the
 *       new code, and which must start again at a {@code RestartPoint}. {@code CaptureUpdates} finds each closure's variables.
 *   <li>{@code RunningTexts} knows which text of each file is in force, wherever the run is in its history.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.edit;

import org.jspecify.annotations.NullMarked;
