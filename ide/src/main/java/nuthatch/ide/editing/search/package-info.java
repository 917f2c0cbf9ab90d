/**
 * Finding and replacing, in one file and in the whole folder. Patterns run only in the background, and within a budget.
 *
 * <ul>
 *   <li>What is sought is a {@code Query}, typed into {@code QueryFields}. It gives {@code Match}es, and a
 *       {@code Template} gives their replacements.
 *   <li>In one document, a {@code Finder} keeps the matches, and {@code FindBar} and {@code FindForm} show them.
 *   <li>In the folder, {@code ProjectSearch} runs a {@code FolderSearch} through a {@code FileFilter}, and
 *       replaces through {@code Replacer}. {@code SearchPane} shows it.
 *   <li>{@code MeteredCharSequence} is the budget.
 * </ul>
 */
@NullMarked
package nuthatch.ide.editing.search;

import org.jspecify.annotations.NullMarked;
