/** The results of tests in words and as XML, for the pane and the command line. It needs no JavaFX. */
@NullMarked
package nuthatch.ide.debugging.tests.report;

import org.jspecify.annotations.NullMarked;
