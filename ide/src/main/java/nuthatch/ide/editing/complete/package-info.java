/** The completion popup, for any language: a {@link nuthatch.ide.editing.complete.Completer} supplies what it offers. */
@NullMarked
package nuthatch.ide.editing.complete;

import org.jspecify.annotations.NullMarked;
