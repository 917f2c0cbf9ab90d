/** The card that appears where the pointer rests in an editor. Other features supply what it says. */
@NullMarked
package nuthatch.ide.editing.hover;

import org.jspecify.annotations.NullMarked;
