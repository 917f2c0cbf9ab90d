/** The last lines that ran, for a target that cannot go back to them. */
@NullMarked
package nuthatch.ide.debugging.trail;

import org.jspecify.annotations.NullMarked;
