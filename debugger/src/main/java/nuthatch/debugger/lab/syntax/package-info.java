/** Reads the C++ of host programs: tokens, types and a tree. It knows nothing of Quirrel. */
@NullMarked
package nuthatch.debugger.lab.syntax;

import org.jspecify.annotations.NullMarked;
