/** The line under the console: evaluation in the selected frame, a script's input, or a plain REPL. */
@NullMarked
package nuthatch.ide.debugging.prompt;

import org.jspecify.annotations.NullMarked;
