/** The questions and file choosers that the workspace puts to the user. */
@NullMarked
package nuthatch.ide.shell.dialogs;

import org.jspecify.annotations.NullMarked;
