/** Brackets and quotes: which belong together, and closing them as they are typed. */
@NullMarked
package nuthatch.ide.editing.brackets;

import org.jspecify.annotations.NullMarked;
