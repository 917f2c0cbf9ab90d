/** Notices the mistakes that hosts make with the stack, and explains each at the place that made it. */
@NullMarked
package nuthatch.debugger.lab.mistakes;

import org.jspecify.annotations.NullMarked;
