/** What the product says of itself: its version, and the licences of what it includes. */
@NullMarked
package nuthatch.ide.shell.about;

import org.jspecify.annotations.NullMarked;
