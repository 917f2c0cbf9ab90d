/** What the window needs of a text besides its lines: selections, encodings, and the matching of two versions. */
@NullMarked
package nuthatch.ide.model.text;

import org.jspecify.annotations.NullMarked;
