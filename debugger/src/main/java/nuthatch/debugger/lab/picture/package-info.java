/** What a view shows of a paused run: immutable records, which any thread may read. */
@NullMarked
package nuthatch.debugger.lab.picture;

import org.jspecify.annotations.NullMarked;
