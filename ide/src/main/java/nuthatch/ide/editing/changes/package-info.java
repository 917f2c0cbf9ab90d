/** Marks in the gutter for the lines that differ from the last commit, and the commands that visit and revert them. */
@NullMarked
package nuthatch.ide.editing.changes;

import org.jspecify.annotations.NullMarked;
