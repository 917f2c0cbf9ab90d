/** Follows every slot of the stack from the call that pushed it to the one that pops it, and puts that into words. */
@NullMarked
package nuthatch.debugger.lab.tracking;

import org.jspecify.annotations.NullMarked;
