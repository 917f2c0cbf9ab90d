/** Changes of many texts at once, in tabs and in closed files, and the journal that carries them over a crash. */
@NullMarked
package nuthatch.ide.model.rewrite;

import org.jspecify.annotations.NullMarked;
