/** The command line. */
@NullMarked
package nuthatch.ide.cli;

import org.jspecify.annotations.NullMarked;
