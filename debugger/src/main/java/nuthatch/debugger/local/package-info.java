/**
 * The session on a VM in this process. {@code LocalSession} is the way in, and a {@code Debuggee} is what it runs; the
 * classes that are not public belong to its thread.
 */
@NullMarked
package nuthatch.debugger.local;

import org.jspecify.annotations.NullMarked;
