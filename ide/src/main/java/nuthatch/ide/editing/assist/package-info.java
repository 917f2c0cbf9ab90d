/** Help with Quirrel at the caret and the pointer: completions, the parameters of a call, and what a name is. */
@NullMarked
package nuthatch.ide.editing.assist;

import org.jspecify.annotations.NullMarked;
