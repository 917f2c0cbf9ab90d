/** Where the user wants scripts to stop: a plain model, its marks in the editor, and its list. */
@NullMarked
package nuthatch.ide.debugging.breakpoints;

import org.jspecify.annotations.NullMarked;
