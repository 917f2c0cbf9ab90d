/**
 * The questions that an editor asks, answered from the source alone, however half typed. What is public speaks of text,
 * lines and chars; inside, names are byte strings and offsets count bytes, as in the tree.
 *
 * <p>A {@link Project} begins an {@link Inquiry}, which has a method for each question about a {@link Draft}. To answer,
 * it makes a {@link Study} of each script that matters. A name as it is written there is a {@link Mention};
 * {@link Meanings} says which {@link Entity} that stands for, and {@link Guesses} what its value is like.
 */
@NullMarked
package nuthatch.vm.analysis.editor;

import org.jspecify.annotations.NullMarked;
