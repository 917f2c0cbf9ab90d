/** Joins the debugger's panes to the window, and decides which of them show. */
@NullMarked
package nuthatch.ide.debugview;

import org.jspecify.annotations.NullMarked;
