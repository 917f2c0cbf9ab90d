/** The window's side of a debugging session, as plain models: its state, its breakpoints and the texts that it runs. */
@NullMarked
package nuthatch.ide.debug;

import org.jspecify.annotations.NullMarked;
