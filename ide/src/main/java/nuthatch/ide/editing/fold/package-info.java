/** Folding, by indentation, so that it works on half-typed code and on files that are not Quirrel. */
@NullMarked
package nuthatch.ide.editing.fold;

import org.jspecify.annotations.NullMarked;
