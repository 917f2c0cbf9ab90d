/**
 * What the window asks about the whole past of a run. {@code Writes} holds the writes of one variable, which {@code
 * WritesPane} lists beside a {@code WritesPlot}. {@code LateLogPoints} has a new log point print its past.
 */
@NullMarked
package nuthatch.ide.debugging.writes;

import org.jspecify.annotations.NullMarked;
