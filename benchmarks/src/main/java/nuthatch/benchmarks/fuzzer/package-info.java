/**
 * A differential fuzzer: it makes programs, runs each in two ways, and shrinks those whose outputs differ. Generating,
 * running and shrinking know nothing of each other, and only {@link Campaign} joins them.
 *
 * <dl>
 *   <dt>Generating
 *   <dd>What programs look like is said by the {@link Grammar}, in text files whose notation {@code programs.txt}
 *       explains. {@link GrammarReader} reads them into {@link Production}s made of {@link Piece}s. A {@link Derivation}
 *       chooses among those by a seed, keeps what is in scope in a {@link SymbolTable}, and gives a tree of {@link
 *       Fragment}s.
 *   <dt>Running
 *   <dd>A {@link Runner} gives the {@link Outcome} of a text: {@link InProcessRunner} on our VM, {@link SqRunner} on
 *       Quirrel's own. A {@link Comparison} of any two gives a {@link ComparisonResult}.
 *   <dt>Shrinking
 *   <dd>The {@link Shrinker} makes a tree smaller for as long as some test holds of its text.
 * </dl>
 */
@NullMarked
package nuthatch.benchmarks.fuzzer;

import org.jspecify.annotations.NullMarked;
