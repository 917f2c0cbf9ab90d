/** Joins the debugger's panes to the window, and decides which of them show. */
@NullMarked
package nuthatch.ide.debugging.panes;

import org.jspecify.annotations.NullMarked;
