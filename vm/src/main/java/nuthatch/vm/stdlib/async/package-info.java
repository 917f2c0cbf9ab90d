/** Async functions, futures and the loop that runs their tasks. */
@NullMarked
package nuthatch.vm.stdlib.async;

import org.jspecify.annotations.NullMarked;
