/** The offer to write a folder's mounts and stubs, and the sheet that shows them first. */
@NullMarked
package nuthatch.ide.editing.setup;

import org.jspecify.annotations.NullMarked;
