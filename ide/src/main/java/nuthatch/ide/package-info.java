/** The window. {@link nuthatch.ide.Window} opens it, {@code Workbench} puts it together, and each part has a package. */
@NullMarked
package nuthatch.ide;

import org.jspecify.annotations.NullMarked;
