/** Going back in time, in the window: the timeline, the actions, and the look of the past. */
@NullMarked
package nuthatch.ide.debugging.timeline;

import org.jspecify.annotations.NullMarked;
