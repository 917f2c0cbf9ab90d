/** The instructions of the selected frame's function. */
@NullMarked
package nuthatch.ide.debugging.bytecode;

import org.jspecify.annotations.NullMarked;
