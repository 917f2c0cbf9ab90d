/** The call stack of the thread that has stopped, and the other threads, generators and async tasks. */
@NullMarked
package nuthatch.ide.debugging.callstack;

import org.jspecify.annotations.NullMarked;
