/** Colours for Quirrel, from the VM's own lexer. */
@NullMarked
package nuthatch.ide.highlight;

import org.jspecify.annotations.NullMarked;
