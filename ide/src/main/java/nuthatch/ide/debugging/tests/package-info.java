/** The Tests pane: {@code FolderTests} is its model, and {@code TestParts} puts it into the window. */
@NullMarked
package nuthatch.ide.debugging.tests;

import org.jspecify.annotations.NullMarked;
