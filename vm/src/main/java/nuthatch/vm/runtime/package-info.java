/**
 * Values, the value stack, frames, instructions, debugging hooks and checkpoints.
 *
 * <p>Outside the stack a value is an {@code Object}, as {@link nuthatch.vm.runtime.Values} describes. Nothing a script
 * can see depends on identity hashes, the JVM's collector or threads, and every change to a heap object passes the
 * write check in {@link nuthatch.vm.runtime.HeapObject}; rewinding rests on both.
 */
@NullMarked
package nuthatch.vm.runtime;

import org.jspecify.annotations.NullMarked;
