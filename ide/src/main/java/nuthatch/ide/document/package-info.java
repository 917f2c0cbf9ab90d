/** A text being edited: its lines, its undo history, and the markers that move with its edits. */
@NullMarked
package nuthatch.ide.document;

import org.jspecify.annotations.NullMarked;
