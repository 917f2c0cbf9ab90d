/** The window's adapters to the language service, and the timing of the questions that are asked while typing. */
@NullMarked
package nuthatch.ide.editing.language;

import org.jspecify.annotations.NullMarked;
