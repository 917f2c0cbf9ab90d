/** The bar along the bottom of the window, and the window's title. */
@NullMarked
package nuthatch.ide.editing.status;

import org.jspecify.annotations.NullMarked;
