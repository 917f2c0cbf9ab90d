/** The frame of the window, and the small pieces that its panes share. Nothing here knows what a pane shows. */
@NullMarked
package nuthatch.ide.shell.layout;

import org.jspecify.annotations.NullMarked;
