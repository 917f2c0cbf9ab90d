/** A host program's memory, in which every access that C leaves undefined is noticed. */
@NullMarked
package nuthatch.debugger.lab.memory;

import org.jspecify.annotations.NullMarked;
