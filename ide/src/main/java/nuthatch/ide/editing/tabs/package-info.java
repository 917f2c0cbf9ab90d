/** The row of open documents, each with its editor, and the actions on files and text. */
@NullMarked
package nuthatch.ide.editing.tabs;

import org.jspecify.annotations.NullMarked;
