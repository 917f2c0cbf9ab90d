/** Colours for Quirrel, from the VM's own lexer. */
@NullMarked
package nuthatch.ide.editing.highlight;

import org.jspecify.annotations.NullMarked;
