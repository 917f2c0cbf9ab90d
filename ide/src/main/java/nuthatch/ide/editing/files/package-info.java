/** The tree of the open folder. A folder is listed in the background, and only once it is opened. */
@NullMarked
package nuthatch.ide.editing.files;

import org.jspecify.annotations.NullMarked;
