/**
 * {@code require} and {@code import}. {@link Modules} is what a VM has loaded, and {@link Loading} one request for more.
 */
@NullMarked
package nuthatch.vm.modules;

import org.jspecify.annotations.NullMarked;
