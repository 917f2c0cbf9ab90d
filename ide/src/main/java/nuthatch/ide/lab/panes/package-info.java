/** The panes around the host code and the stack. */
@NullMarked
package nuthatch.ide.lab.panes;

import org.jspecify.annotations.NullMarked;
