/**
 * Text as an editor holds it, and what can be told from its lines and tokens alone. All of it is quick enough to be
 * asked at every key, and none of it reads a file.
 *
 * <ul>
 *   <li>{@link Text}, {@link Line}, {@link Position}, {@link LineRange} and {@link Edit} are immutable values.
 *   <li>A {@link TextBuffer} is a text that is being edited, with its {@link LineTokens}. {@link TextDocument} is the
 *       read-only view that the questions take.
 *   <li>{@link FoldingRanges}, {@link Brackets}, {@link Indentation} and {@link IndentStyle} answer the questions.
 * </ul>
 */
@NullMarked
package nuthatch.vm.analysis.text;

import org.jspecify.annotations.NullMarked;
