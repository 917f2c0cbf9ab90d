/** A picture of frames, closures, their free variables and objects, with arrows between them. */
@NullMarked
package nuthatch.ide.debugging.diagram;

import org.jspecify.annotations.NullMarked;
