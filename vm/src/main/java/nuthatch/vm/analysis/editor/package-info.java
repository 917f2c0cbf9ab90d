/**
 * The questions that an editor asks, answered from the source alone, however half typed. Start with {@link
 * nuthatch.vm.analysis.editor.Project}. What is public speaks of text, lines and chars; inside, names are byte strings
 * and offsets count bytes, as in the tree.
 */
@NullMarked
package nuthatch.vm.analysis.editor;

import org.jspecify.annotations.NullMarked;
