/**
 * The frame of the window, and the small pieces that its panes share. Nothing here knows what a pane shows.
 *
 * <ul>
 *   <li>{@code WindowLayout} has the places: a {@code Split} between {@code Side}s, which hold {@code Panel}s in a
 *       {@code Column} or a {@code Dock}.
 *   <li>{@code Focus} moves the keyboard between them.
 *   <li>{@code Lazy} and {@code Deferred} put off the making and the showing of a part, to keep the start quick.
 *   <li>Lists are a {@code RowList} or a {@code PlaceList}, with {@code RowCell} and {@code ListRows}. The rest
 *       are small helpers of views.
 * </ul>
 */
@NullMarked
package nuthatch.ide.shell.layout;

import org.jspecify.annotations.NullMarked;
