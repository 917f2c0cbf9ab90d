/** What is wrong with the open scripts: found in the background as one types, underlined, and listed. */
@NullMarked
package nuthatch.ide.editing.problems;

import org.jspecify.annotations.NullMarked;
