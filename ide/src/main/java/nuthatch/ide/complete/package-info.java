/** The completion popup, for any language: a {@link nuthatch.ide.complete.Completer} supplies what it offers. */
@NullMarked
package nuthatch.ide.complete;

import org.jspecify.annotations.NullMarked;
