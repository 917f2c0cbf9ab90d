/** The dialog in which the user gives commands other keys. */
@NullMarked
package nuthatch.ide.shell.keys;

import org.jspecify.annotations.NullMarked;
