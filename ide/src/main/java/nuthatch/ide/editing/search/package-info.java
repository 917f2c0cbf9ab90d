/** Finding and replacing, in one file and in the whole folder. Patterns run only in the background, and within a budget. */
@NullMarked
package nuthatch.ide.editing.search;

import org.jspecify.annotations.NullMarked;
