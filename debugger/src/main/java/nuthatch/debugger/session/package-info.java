/**
 * Runs a script with breakpoints, steps and stops at throws. {@link nuthatch.debugger.session.Session} is the way in;
 * the classes that are not public belong to its thread.
 */
@NullMarked
package nuthatch.debugger.session;

import org.jspecify.annotations.NullMarked;
