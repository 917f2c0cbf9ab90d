/**
 * Finds the code that Quirrel's own compiler gets wrong or refuses, though it is valid and runs rightly here. Nothing in
 * this package is used to run a script.
 *
 * <p>{@link Miscompilation} lists the kinds, and {@link Miscompilations} runs the searches:
 *
 * <ul>
 *   <li>{@code ReferenceStatements} and {@code ReferenceExpressions} list the instructions that Quirrel would emit, in
 *       outline. {@code Peephole} merges neighbours as Quirrel does, and sees where that goes wrong. {@code
 *       DroppedAssignments} does the same for its folding of constants afterwards.
 *   <li>{@code LateReads} finds operands that stay in a variable which changes before they are used.
 *   <li>{@code UnclosedCaptures} finds jumps that close too few or too many captured variables, from what {@code
 *       Captures} knows of them.
 *   <li>{@code BlockResults} finds block expressions that give another value.
 *   <li>{@code DiscardedGenerators} finds calls in which the VM overwrites a slot of the caller.
 *   <li>{@code ParserDepth} finds nesting past the limit of Quirrel's parser.
 * </ul>
 */
@NullMarked
package nuthatch.vm.miscompilation;

import org.jspecify.annotations.NullMarked;
