/**
 * What the editor shows of C++ that uses Quirrel's stack: the depth in the gutter, the cards at the caret, and the path
 * to each mistake. Start at {@link nuthatch.ide.editing.hosts.HostFiles}.
 */
@NullMarked
package nuthatch.ide.editing.hosts;

import org.jspecify.annotations.NullMarked;
