/** A box over the window in which the user types, and picks from the rows that match. */
@NullMarked
package nuthatch.ide.shell.pick;

import org.jspecify.annotations.NullMarked;
