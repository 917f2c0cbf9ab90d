/**
 * The modules that scripts import without a file. {@link nuthatch.vm.stdlib.modules.StandardModules} lists them all, those
 * of {@code streams} and {@code async} too.
 */
@NullMarked
package nuthatch.vm.stdlib.modules;

import org.jspecify.annotations.NullMarked;
