/** Draws a picture of a run as cards in nested frames, and moves from one picture to the next. */
@NullMarked
package nuthatch.ide.editing.cards;

import org.jspecify.annotations.NullMarked;
