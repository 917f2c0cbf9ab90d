/**
 * The window's side of a debugging session, as plain models.
 *
 * <ul>
 *   <li>{@code DebugModel} is what the panes and actions use. It has a {@code SessionConnection} for each session,
 *       which brings events to the window's thread, as {@code Requests} does answers.
 *   <li>{@code ShownPause} holds the {@code FrameFocus}, which is the frame that the panes show.
 *   <li>{@code BreakpointSync} keeps a session's breakpoints the same as the editors'.
 *   <li>{@code RunningFiles} and {@code LineMap} relate the texts that are running to those in the editors, and
 *       {@code ConsoleWriter} shows what they print.
 * </ul>
 */
@NullMarked
package nuthatch.ide.debugging.session;

import org.jspecify.annotations.NullMarked;
