/** Cards that stand beside a place in an editor's text, and leave the keyboard with the editor. */
@NullMarked
package nuthatch.ide.editing.callout;

import org.jspecify.annotations.NullMarked;
