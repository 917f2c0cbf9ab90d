/** The record of a run: checkpoints to go back to, and all that a replay from one of them needs to come out the same. */
@NullMarked
package nuthatch.debugger.history;

import org.jspecify.annotations.NullMarked;
