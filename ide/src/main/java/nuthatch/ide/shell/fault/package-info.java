/** What happens when Nuthatch itself goes wrong. */
@NullMarked
package nuthatch.ide.shell.fault;

import org.jspecify.annotations.NullMarked;
