/**
 * Async functions, futures and the loop that runs their tasks.
 *
 * <p>Calling an async function makes a {@code Task} and gives its {@code Future}. A {@code Waiter}, which is a task or
 * an input of a combinator, waits on a future for its {@code FutureResult}; the {@code EventLoop} wakes waiters in the order
 * in which their outcomes arrived. Scripts can observe that order, so it is exactly Quirrel's.
 */
@NullMarked
package nuthatch.vm.stdlib.async;

import org.jspecify.annotations.NullMarked;
