/** Runs with the profiler or with coverage: their panels, and their marks in the gutter. */
@NullMarked
package nuthatch.ide.debugging.measure;

import org.jspecify.annotations.NullMarked;
