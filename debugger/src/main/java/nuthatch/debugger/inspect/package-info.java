/**
 * Reads frames, variables and raw stack slots from a VM into the records of a session, and evaluates code there. All
 * of it belongs to the VM's thread.
 */
@NullMarked
package nuthatch.debugger.inspect;

import org.jspecify.annotations.NullMarked;
