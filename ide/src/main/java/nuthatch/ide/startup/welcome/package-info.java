/** The page that shows while nothing is open, and the examples that it offers. */
@NullMarked
package nuthatch.ide.startup.welcome;

import org.jspecify.annotations.NullMarked;
