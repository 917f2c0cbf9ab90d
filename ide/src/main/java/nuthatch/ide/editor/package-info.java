/** The view of a document. It only shows and forwards text; all else is a {@link nuthatch.ide.editor.EditorFeature}. */
@NullMarked
package nuthatch.ide.editor;

import org.jspecify.annotations.NullMarked;
