/** {@code require} and {@code import}. */
@NullMarked
package nuthatch.vm.modules;

import org.jspecify.annotations.NullMarked;
