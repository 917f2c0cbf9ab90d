/** What an editor shows of a run: the current line, why it has stopped, values, and that its text differs. */
@NullMarked
package nuthatch.ide.debugging.marks;

import org.jspecify.annotations.NullMarked;
