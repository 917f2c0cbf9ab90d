package nuthatch.vm.stdlib.async;

import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Instance;
import org.jspecify.annotations.Nullable;

/**
 * A call of an async function that has not ended, as a debugger lists it.
 *
 * @param generator holds its frame, unless it is the one that is running
 * @param future what the call gave
 * @param awaited the pending future that holds it up; null if it is running or only waiting for its turn
 */
public record PendingTask(
        Generator generator, Instance future, @Nullable Instance awaited) {}
