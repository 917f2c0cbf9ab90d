/** Starting, stepping and stopping: the actions, and the arguments and working folder of each script. */
@NullMarked
package nuthatch.ide.debugging.launch;

import org.jspecify.annotations.NullMarked;
