/** What is open, and every way of opening, saving and closing it without losing work. */
@NullMarked
package nuthatch.ide.model.workspace;

import org.jspecify.annotations.NullMarked;
