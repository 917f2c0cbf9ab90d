/** A text being edited: its lines, its undo history, and the markers that move with its edits. */
@NullMarked
package nuthatch.ide.model.document;

import org.jspecify.annotations.NullMarked;
