/**
 * Frames, variables, raw stack slots and evaluation. The records are immutable, hold text rather than byte strings, and
 * may go to any thread; all else here belongs to the VM's thread.
 */
@NullMarked
package nuthatch.debugger.inspect;

import org.jspecify.annotations.NullMarked;
