package nuthatch.ide.debugging.session;

import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Stop;

/**
 * The frame that the panes show. There is a new one whenever what they show may have changed.
 *
 * @param level the frame's place in its thread's call stack, from 0 for the innermost
 * @param serial tells it from the one before
 */
public record FrameFocus(Stop stop, int thread, int level, StackFrame frame, long serial) {}
