/**
 * The standard library's work on byte strings: Quirrel's {@link Regexp} dialect, {@link Format}, and reading numbers. It
 * takes and gives plain Java values, and needs no VM.
 *
 * <ul>
 *   <li>{@code Regexp} is the way in to patterns. {@code RegexpParser} gives a {@code RegexpNode}, that compiles
 *       to a {@code RegexpProgram}, and {@code RegexpMatcher} runs it within a {@code RegexpBudget}.
 *   <li>{@code Format} reads each {@code FormatSpecifier}, and leaves floats to {@code FloatFormat}.
 *       {@code NumberParser} goes the other way.
 * </ul>
 */
@NullMarked
package nuthatch.vm.stdlib.text;

import org.jspecify.annotations.NullMarked;
