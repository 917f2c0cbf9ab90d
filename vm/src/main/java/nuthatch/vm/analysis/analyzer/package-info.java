/**
 * The static analyzer. Its numbers, ids and messages are Quirrel's. To add a rule, write one method with {@code @Rule} in
 * the class for its subject. A rule asks an {@code Inspection} what is known, and keeps nothing from one call to the next. Its test is a {@code warns} and a {@code quiet} line in
 * {@code rules.txt}, and {@code RulesTest} writes its row in the manual.
 *
 * <ul>
 *   <li>{@code Analyzer} runs every rule of the {@code Rules} classes, and drops the warnings that
 *       {@code Suppressions} or {@code SyntaxErrorRegions} cover.
 *   <li>{@code Similarity}, {@code ResultKinds} and {@code Bound} are shared by several rules.
 * </ul>
 */
@NullMarked
package nuthatch.vm.analysis.analyzer;

import org.jspecify.annotations.NullMarked;
