/** Immutable text that remembers how each of its lines ended, with positions and edits in it. */
@NullMarked
package nuthatch.ide.text;

import org.jspecify.annotations.NullMarked;
