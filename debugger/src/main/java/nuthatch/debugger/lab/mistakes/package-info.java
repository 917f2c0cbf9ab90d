/**
 * Notices the mistakes that hosts make with the stack, and explains each at the place that made it.
 *
 * <p>{@link nuthatch.debugger.lab.mistakes.MistakeFinder} hands each event to the checks, and collects what they report. To
 * detect a new mistake, add a kind to {@code Mistake}, and a listener to the finder's list.
 */
@NullMarked
package nuthatch.debugger.lab.mistakes;

import org.jspecify.annotations.NullMarked;
