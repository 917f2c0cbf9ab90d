/** Values as trees: a frame's scopes, the watches, and editing them in place. */
@NullMarked
package nuthatch.ide.debugging.variables;

import org.jspecify.annotations.NullMarked;
