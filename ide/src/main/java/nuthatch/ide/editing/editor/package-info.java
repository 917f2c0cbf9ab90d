/** The view of a document. It only shows and forwards text; all else is a {@link nuthatch.ide.editing.editor.EditorFeature}. */
@NullMarked
package nuthatch.ide.editing.editor;

import org.jspecify.annotations.NullMarked;
