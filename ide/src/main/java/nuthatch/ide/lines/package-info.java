/** Commands on whole lines: comment, move, duplicate and delete. */
@NullMarked
package nuthatch.ide.lines;

import org.jspecify.annotations.NullMarked;
