/**
 * The window's frame, and the controls that every feature uses.
 *
 * <dl>
 *   <dt>{@code action}
 *   <dd>A command, defined once for its menu item, button, shortcut and palette entry.
 *   <dt>{@code layout}
 *   <dd>Where the panes are, where the keyboard focus goes, and lists of rows.
 *   <dt>{@code dialogs}, {@code notice}, {@code pick}
 *   <dd>Modal sheets, passing notices, and lists that are filtered by typing.
 *   <dt>{@code theme}
 *   <dd>Colours, fonts and zoom.
 *   <dt>{@code about}, {@code fault}
 *   <dd>The About sheet, and the report of a fault in Nuthatch itself.
 * </dl>
 */
@NullMarked
package nuthatch.ide.shell;

import org.jspecify.annotations.NullMarked;
