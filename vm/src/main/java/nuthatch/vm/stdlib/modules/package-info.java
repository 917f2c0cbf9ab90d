/**
 * The standard modules, which scripts import without a file. {@link nuthatch.vm.stdlib.modules.StandardModule} lists
 * them all, those of {@code streams} too.
 */
@NullMarked
package nuthatch.vm.stdlib.modules;

import org.jspecify.annotations.NullMarked;
