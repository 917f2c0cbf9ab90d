/**
 * Objects with identity, and the means to take them back to an earlier state. It knows nothing of Quirrel's values or
 * of running them: all that it needs of the VM is a {@link HeapOwner}.
 *
 * <p>A <em>checkpoint</em> is a moment that the heap can return to. Nothing is copied when one is taken. Instead every
 * method that changes an object first passes a <em>write check</em>, which saves the object if this is its first change
 * since the latest checkpoint. The time from one checkpoint to the next is an <em>epoch</em>. A <em>replay</em> runs
 * the program again from a checkpoint, and makes the same objects with the same serial numbers.
 *
 * <dl>
 *   <dt>Objects
 *   <dd>The {@link Heap} numbers each {@link HeapObject}. An object tells a {@link Tracer} what it refers to, and so
 *       the {@link HeapMarker} finds those that can be reached. The heap also has the {@link IterationOrder} of tables.
 *   <dt>When objects die
 *   <dd>The {@link ReferenceCounter} keeps a {@link CountTable}. It learns of changes from a {@link WriteLog}, reads
 *       objects with a {@link ReferenceFinder}, and has {@link Garbage} tell cycles from what is simply dead.
 *   <dt>Going back and forward
 *   <dd>A {@link Checkpoint} is an undo log of {@link SavedState}s, with large arrays in {@link SavedPages}. A
 *       {@link RedoLog} leads forward again without a replay. A {@link TrackedObject} finds an object after either.
 *   <dt>What that costs
 *   <dd>{@link RetainedMemory} measures what checkpoints keep from being freed, with a {@link SizeEstimator}.
 *       Native data states its {@link Footprint}. An {@link Allowance} says when it is time to measure what is alive.
 * </dl>
 */
@NullMarked
package nuthatch.vm.heap;

import org.jspecify.annotations.NullMarked;
