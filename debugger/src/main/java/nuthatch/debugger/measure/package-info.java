/** The profiler and coverage: what they gather from a run, and the formats in which other tools read it. */
@NullMarked
package nuthatch.debugger.measure;

import org.jspecify.annotations.NullMarked;
