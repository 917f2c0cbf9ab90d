/**
 * Breakpoints on a local VM. A {@code BreakpointSet} holds all that the user has set, as {@code BreakpointTable} does
 * from one run to the next. Each is an {@code ActiveBreakpoint}, which knows its status and decides by its condition, hit count and {@code LogMessage} whether to
 * stop. {@code CodeBreakpoints} binds those on lines and functions to the instructions of one run, through {@code
 * EditedLines} if the file has been edited since it was loaded, and through {@code ColumnSpots} if they have a column.
 */
@NullMarked
package nuthatch.debugger.breakpoints;

import org.jspecify.annotations.NullMarked;
