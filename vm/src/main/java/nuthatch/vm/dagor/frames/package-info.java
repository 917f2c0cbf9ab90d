/**
 * What runs after the main script, or each frame: timers, deferred calls, delays, async tasks, events and reactive
 * updates. {@link nuthatch.vm.dagor.frames.MainLoop} gives them their turns.
 */
@NullMarked
package nuthatch.vm.dagor.frames;

import org.jspecify.annotations.NullMarked;
