/** The commands that add carets. What keys then do at all of them is the editor's own business. */
@NullMarked
package nuthatch.ide.editing.carets;

import org.jspecify.annotations.NullMarked;
