/** Scopes: which declaration each name means, and what each function captures. */
@NullMarked
package nuthatch.vm.resolve;

import org.jspecify.annotations.NullMarked;
