/** The VM's stack of values, slot by slot and frame by frame. */
@NullMarked
package nuthatch.ide.debugging.vmstack;

import org.jspecify.annotations.NullMarked;
