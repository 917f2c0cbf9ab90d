/**
 * Follows every path of a function, and judges where they end. Start at {@link
 * nuthatch.debugger.lab.paths.flow.FileAnalysis}, which takes helpers before their callers.
 *
 * <p>A {@code PathWalk} is the work on one function. {@code StatementWalker} takes a set of states through a statement,
 * with {@code LoopWalker} for loops, and {@code ExpressionWalker} takes one state through an expression, where it may
 * fork. {@code CallWalker} follows a call: through its declaration in {@code ApiCallWalker}, into a function of the same
 * file in {@code HelperWalker}, or as unknown code. {@code ExitJudge} then compares the ends of all paths.
 *
 * <p>Wherever something cannot be known, the choice is the one that reports less.
 */
@NullMarked
package nuthatch.debugger.lab.paths.flow;

import org.jspecify.annotations.NullMarked;
