/** What Nuthatch remembers between runs, in versioned JSON files that several instances can share. */
@NullMarked
package nuthatch.ide.model.state;

import org.jspecify.annotations.NullMarked;
