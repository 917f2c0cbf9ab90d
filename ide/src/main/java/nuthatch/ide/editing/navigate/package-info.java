/** Getting about from the keyboard: to a command, a file or a line, and back again. */
@NullMarked
package nuthatch.ide.editing.navigate;

import org.jspecify.annotations.NullMarked;
