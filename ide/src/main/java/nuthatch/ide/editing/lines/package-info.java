/** Commands on whole lines: comment, move, duplicate and delete. */
@NullMarked
package nuthatch.ide.editing.lines;

import org.jspecify.annotations.NullMarked;
