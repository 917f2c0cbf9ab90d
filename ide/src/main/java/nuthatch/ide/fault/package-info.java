/** What happens when Nuthatch itself goes wrong. */
@NullMarked
package nuthatch.ide.fault;

import org.jspecify.annotations.NullMarked;
