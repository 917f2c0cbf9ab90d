/** What an editor of host code needs: highlighting, completion and hover. */
@NullMarked
package nuthatch.debugger.lab.editing;

import org.jspecify.annotations.NullMarked;
