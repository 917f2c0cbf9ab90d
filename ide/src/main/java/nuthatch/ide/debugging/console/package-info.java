/** What scripts print: a bounded model that any thread may write to, and its pane. */
@NullMarked
package nuthatch.ide.debugging.console;

import org.jspecify.annotations.NullMarked;
