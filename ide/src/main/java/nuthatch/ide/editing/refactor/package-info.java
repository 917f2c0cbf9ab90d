/** Changes that the editor works out by itself: renaming, and quick fixes. */
@NullMarked
package nuthatch.ide.editing.refactor;

import org.jspecify.annotations.NullMarked;
