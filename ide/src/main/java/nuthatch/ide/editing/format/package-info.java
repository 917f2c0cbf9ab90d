/** Format Document, and formatting on save. */
@NullMarked
package nuthatch.ide.editing.format;

import org.jspecify.annotations.NullMarked;
