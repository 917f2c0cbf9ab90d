/**
 * What a view shows of a paused run, as immutable records that any thread may read.
 *
 * <p>A {@link nuthatch.debugger.lab.picture.Picture} has a {@code StackPicture} for each thread, with a {@code StackCard} for
 * each slot. {@code PictureBuilder} makes one from the events so far and a snapshot of the program, and {@code CardLayout}
 * gives the cards their roles and marks.
 */
@NullMarked
package nuthatch.debugger.lab.picture;

import org.jspecify.annotations.NullMarked;
